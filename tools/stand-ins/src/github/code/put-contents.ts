/** Writing one file, which is the only way to make a repository's first commit. */
import { Refused, type Routes } from '../exchange.ts';
import { gitCommitShape } from './database.ts';
import { append, openCode, requireRules, requireWorkflowAccess } from './pushing.ts';

interface Body {
  readonly message: string;
  readonly content: string;
  readonly sha?: string;
  readonly branch?: string;
}

export const putContentRoutes: Routes = {
  'PUT /repos/{owner}/{repo}/contents/{path}'(call) {
    const repository = openCode(call);
    const { git } = repository;
    const path = call.parameters.path ?? '';
    const { message, content, sha, branch = repository.defaultBranch } = call.body as Body;
    if (git.refs.size > 0 && !git.refs.has(`heads/${branch}`))
      throw new Refused(404, `Branch ${branch} not found`);
    if (!/^[A-Za-z\d+/\n]*={0,2}\n?$/.test(content)) throw new Refused(422, 'content is not valid Base64');

    const files = git.files(`heads/${branch}`);
    const old = files.get(path);
    if (old && sha === undefined) throw new Refused(422, 'Invalid request.\n\n"sha" wasn\'t supplied.');
    if (old && sha !== old.sha) throw new Refused(409, `${path} does not match ${sha}`);
    requireWorkflowAccess(call, repository, [path]);
    requireRules(repository, branch, { isSigned: false, status: 409 });

    const blob = git.objects.writeBlob(Buffer.from(content, 'base64'));
    files.set(path, { mode: old?.mode ?? '100644', sha: blob });
    const commit = gitCommitShape(call, append(call, repository, branch, message, files));
    return { status: old ? 200 : 201, body: { content: { path, sha: blob }, commit } };
  },
};
