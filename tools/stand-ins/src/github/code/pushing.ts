/** What every way of changing code has to pass: push access, the workflow permission, and a branch's rules. */
import { openRepository, requirePermission } from '../access.ts';
import { Refused, type Call } from '../exchange.ts';
import type { Commit, Files } from '../git/objects.ts';
import { canPush, type Repository } from '../world.ts';
import { branchRulesOf } from './state.ts';

export function openCode(call: Call): Repository {
  const repository = openRepository(call, 'contents');
  if (call.method !== 'GET' && !canPush(repository, call.caller?.login)) throw new Refused(404, 'Not Found');
  return repository;
}

export function openGitDatabase(call: Call): Repository {
  const repository = openCode(call);
  if (repository.git.refs.size === 0) throw new Refused(409, 'Git Repository is empty.');
  return repository;
}

export function requireWorkflowAccess(call: Call, repository: Repository, paths: readonly string[]): void {
  if (!paths.some((path) => path.startsWith('.github/workflows/'))) return;
  requirePermission(call, repository, 'workflows', 'write');
  if (call.caller?.scopes?.includes('workflow') === false) throw new Refused(404, 'Not Found');
}

export function requireRules(
  repository: Repository,
  branch: string,
  { isSigned, status }: { isSigned: boolean; status: number },
): void {
  const { requiresPullRequest, requiresSignatures } = branchRulesOf(repository).get(branch) ?? {};
  const broken = [
    requiresPullRequest && 'Changes must be made through a pull request.',
    requiresSignatures && !isSigned && 'Commits must have verified signatures.',
  ].filter(Boolean);
  if (broken.length > 0)
    throw new Refused(status, `Repository rule violations found\n\n${broken.join('\n\n')}\n\n`);
}

export function writeCommit(
  { world, caller }: Call,
  commit: Pick<Commit, 'message' | 'tree' | 'parents'>,
): Commit {
  return world.objects.writeCommit({ ...commit, author: caller?.login ?? null, time: world.now() });
}

/** Gives a branch a commit that holds exactly these files. */
export function append(
  call: Call,
  { git }: Repository,
  branch: string,
  message: string,
  files: Files,
): Commit {
  const head = git.refs.get(`heads/${branch}`);
  const commit = writeCommit(call, {
    message,
    tree: git.objects.writeTree(files),
    parents: head ? [head] : [],
  });
  git.refs.set(`heads/${branch}`, commit.sha);
  return commit;
}
