/** Merging a pull request, and merging its base into it. */
import { writeCommit } from '../code/pushing.ts';
import { Refused, type Call, type Routes } from '../exchange.ts';
import { canPush } from '../world.ts';
import { commitsOf, isBehind, mergedTree } from './comparison.ts';
import { brokenRule, MERGE_METHODS } from './mergeability.ts';
import { openPull, requireAuthorOrPush } from './opening.ts';
import type { MergeMethod, Pull } from './state.ts';

interface Wish {
  readonly sha?: string;
  readonly merge_method?: MergeMethod;
  readonly commit_title?: string;
  readonly commit_message?: string;
}

export const mergeRoutes: Routes = {
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge'(call) {
    const pull = openPull(call, 'contents');
    const { repository, issue, tips } = pull;
    const { mergeMethods = MERGE_METHODS, mergeRules, deletesBranchOnMerge } = repository.seed;
    const wish = (call.body ?? {}) as Wish;
    const { sha = tips.head, merge_method = 'merge' } = wish;
    const tree = mergedTree(pull);
    const rule = call.caller?.login === repository.owner ? undefined : brokenRule(pull);

    if (!canPush(repository, call.caller?.login)) throw new Refused(404, 'Not Found');
    if (issue.state === 'closed' || tree === undefined)
      throw new Refused(405, 'Pull Request is not mergeable');
    if (pull.draft) throw new Refused(405, 'Pull Request is still a draft');
    if (sha !== tips.head)
      throw new Refused(409, 'Head branch was modified. Review and try the merge again.');
    if (!mergeMethods.includes(merge_method))
      throw new Refused(405, `${merge_method} merges are not allowed on this repository.`);
    if (mergeRules?.hasQueue) throw new Refused(405, 'Changes must be made through the merge queue');
    if (rule !== undefined) throw new Refused(405, rule);

    pull.mergeCommit = merge_method === 'rebase' ? rebased(call, pull, tree) : joined(call, pull, tree, wish);
    repository.git.refs.set(`heads/${pull.base}`, pull.mergeCommit);
    Object.assign(issue, { state: 'closed', mergedAt: call.world.now() });
    if (deletesBranchOnMerge && pull.source === repository) repository.git.refs.delete(`heads/${pull.head}`);
    return {
      status: 200,
      body: { sha: pull.mergeCommit, merged: true, message: 'Pull Request successfully merged' },
    };
  },

  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch'(call) {
    const pull = openPull(call);
    const { head, base } = pull.tips;
    const { expected_head_sha = head } = (call.body ?? {}) as { expected_head_sha?: string };
    const tree = mergedTree(pull);
    requireAuthorOrPush(call, pull);
    if (expected_head_sha !== head)
      throw new Refused(422, "expected head sha didn't match current head ref.");
    if (!isBehind(pull)) throw new Refused(422, 'There are no new commits on the base branch.');
    if (tree === undefined) throw new Refused(422, 'merge conflict between base and head');

    const message = `Merge branch '${pull.base}' into ${pull.head}`;
    pull.source.git.refs.set(
      `heads/${pull.head}`,
      writeCommit(call, { message, tree, parents: [head, base] }).sha,
    );
    return { status: 202, body: { message: 'Updating pull request branch.' } };
  },
};

function joined(call: Call, { issue, tips }: Pull, tree: string, wish: Wish): string {
  const isSquash = wish.merge_method === 'squash';
  const title = isSquash ? `${issue.title} (#${issue.number})` : `Merge pull request #${issue.number}`;
  const message = [wish.commit_title ?? title, wish.commit_message].filter(Boolean).join('\n\n');
  return writeCommit(call, { message, tree, parents: isSquash ? [tips.base] : [tips.base, tips.head] }).sha;
}

function rebased(call: Call, pull: Pull, lastTree: string): string {
  return commitsOf(pull).reduce((parent, { sha, message }) => {
    const tree = mergedTree({ ...pull, tips: { base: pull.tips.base, head: sha } }) ?? lastTree;
    return writeCommit(call, { message, tree, parents: [parent] }).sha;
  }, pull.tips.base);
}
