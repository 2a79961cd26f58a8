/** Refs, and a single branch. */
import { openRepository } from '../access.ts';
import { Refused, type Routes } from '../exchange.ts';
import { gitCommitShape } from './database.ts';
import { openCode, openGitDatabase, requireRules } from './pushing.ts';
import { branchRulesOf } from './state.ts';

export const refRoutes: Routes = {
  'GET /repos/{owner}/{repo}/branches/{branch}'(call) {
    const repository = openCode(call);
    const name = call.parameters.branch ?? '';
    const head = repository.git.resolve(`heads/${name}`);
    if (head === undefined) throw new Refused(404, 'Branch not found');
    const parents = head.parents.map((sha) => ({ sha }));
    const commit = {
      sha: head.sha,
      commit: gitCommitShape(call, head),
      author: null,
      committer: null,
      parents,
    };
    const { checks = [], isExemptRuleset } = repository.seed.mergeRules ?? {};
    const contexts = isExemptRuleset ? [] : checks;
    const protection = {
      required_status_checks: {
        enforcement_level: contexts.length > 0 ? 'non_admins' : 'off',
        contexts,
        checks: contexts.map((context) => ({ context, app_id: null })),
      },
    };
    return {
      status: 200,
      body: { name, commit, protection, protected: branchRulesOf(repository).has(name) },
    };
  },

  'GET /repos/{owner}/{repo}/rules/branches/{branch}'(call) {
    const { checks = [], isExemptRuleset } = openRepository(call, 'metadata').seed.mergeRules ?? {};
    const parameters = {
      required_status_checks: checks.map((context) => ({ context })),
      strict_required_status_checks_policy: false,
    };
    return { status: 200, body: isExemptRuleset ? [{ type: 'required_status_checks', parameters }] : [] };
  },

  'GET /repos/{owner}/{repo}/git/ref/{ref}'(call) {
    const name = call.parameters.ref ?? '';
    const sha = openGitDatabase(call).git.refs.get(name);
    if (sha === undefined) throw new Refused(404, 'Not Found');
    return { status: 200, body: refShape(name, sha) };
  },

  'GET /repos/{owner}/{repo}/git/matching-refs/{ref}'(call) {
    const refs = [...openGitDatabase(call).git.refs].filter(([name]) =>
      name.startsWith(call.parameters.ref ?? ''),
    );
    return { status: 200, body: refs.map(([name, sha]) => refShape(name, sha)) };
  },

  'POST /repos/{owner}/{repo}/git/refs'(call) {
    const { refs, objects } = openGitDatabase(call).git;
    const { ref, sha } = call.body as { ref: string; sha: string };
    const name = /^refs\/([^/]+\/.+)$/.exec(ref)?.[1];
    if (name === undefined || /\.\.|\.lock$|[ ~^:?*[\\]/.test(name))
      throw new Refused(422, `${ref} is not a valid ref name.`);
    if (refs.has(name)) throw new Refused(422, 'Reference already exists');
    if (!objects.commits.has(sha)) throw new Refused(422, 'Object does not exist');
    // A ref is a file to git, so it cannot be the folder of another.
    if (refs.keys().some((other) => other.startsWith(`${name}/`) || name.startsWith(`${other}/`)))
      throw new Refused(422, 'Reference update failed');
    refs.set(name, sha);
    return { status: 201, body: refShape(name, sha) };
  },

  'PATCH /repos/{owner}/{repo}/git/refs/{ref}'(call) {
    const repository = openGitDatabase(call);
    const { refs, objects } = repository.git;
    const name = call.parameters.ref ?? '';
    const { sha, force = false } = call.body as { sha: string; force?: boolean };
    const commit = objects.commits.get(sha);
    if (!refs.has(name)) throw new Refused(422, 'Reference does not exist');
    if (commit === undefined) throw new Refused(422, 'Object does not exist');
    if (!force && !objects.history(commit).some((ancestor) => ancestor.sha === refs.get(name)))
      throw new Refused(422, 'Update is not a fast forward');
    requireRules(repository, name.replace(/^heads\//, ''), { isSigned: false, status: 422 });
    refs.set(name, sha);
    return { status: 200, body: refShape(name, sha) };
  },

  'DELETE /repos/{owner}/{repo}/git/refs/{ref}'(call) {
    const repository = openGitDatabase(call);
    const name = call.parameters.ref ?? '';
    if (name === `heads/${repository.defaultBranch}`)
      throw new Refused(422, 'Cannot delete the default branch');
    if (branchRulesOf(repository).has(name.replace(/^heads\//, '')))
      throw new Refused(422, 'Cannot delete this protected branch');
    if (!repository.git.refs.delete(name)) throw new Refused(422, 'Reference does not exist');
    return { status: 204 };
  },
};

function refShape(name: string, sha: string): object {
  return { ref: `refs/${name}`, object: { type: 'commit', sha } };
}
