/** A repository's commits: the list, and one with its files. */
import { openGitDatabase } from '../code/pushing.ts';
import { Refused, type Routes } from '../exchange.ts';
import { changesBetween, type FileChange } from '../git/changes.ts';
import type { Commit, GitObjects } from '../git/objects.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { commitShape } from './shapes.ts';

const MAX_FILES = 3000;

export const commitRoutes: Routes = {
  'GET /repos/{owner}/{repo}/commits'(call) {
    const repository = openGitDatabase(call);
    const { objects } = repository.git;
    const { sha = 'HEAD', path, author, since, until } = Object.fromEntries(call.url.searchParams);
    const head = commitAt(repository, sha);
    if (head === undefined) throw new Refused(404, 'Not Found');
    const commits = objects
      .history(head)
      .filter(
        (commit) => !author || [commit.author, `${commit.author}@users.noreply.example`].includes(author),
      )
      .filter(({ time }) => !(since && time < Date.parse(since)) && !(until && time > Date.parse(until)))
      .filter(
        (commit) =>
          !path || changesOf(objects, commit).some(({ filename }) => `${filename}/`.startsWith(`${path}/`)),
      );
    return paged(call, repository, commits, (commit) => commitShape(call, commit));
  },

  'GET /repos/{owner}/{repo}/commits/{ref}'(call) {
    const repository = openGitDatabase(call);
    const { ref = '' } = call.parameters;
    const commit = commitAt(repository, ref);
    if (commit === undefined) throw new Refused(422, `No commit found for SHA: ${ref}`);
    const files = changesOf(repository.git.objects, commit);
    const sum = (key: 'additions' | 'deletions' | 'changes'): number =>
      files.reduce((total, file) => total + file[key], 0);
    const stats = { additions: sum('additions'), deletions: sum('deletions'), total: sum('changes') };
    const page = paged(call, repository, files.slice(0, MAX_FILES), (file) => file);
    return { ...page, body: { ...commitShape(call, commit), stats, files: page.body } };
  },
};

export function commitAt({ git, defaultBranch }: Repository, ref: string): Commit | undefined {
  return git.resolve(ref === 'HEAD' ? defaultBranch : ref);
}

/** Against the first parent. */
function changesOf(objects: GitObjects, { parents, tree }: Commit): FileChange[] {
  return changesBetween(objects, objects.commits.get(parents[0] ?? '')?.tree, tree);
}
