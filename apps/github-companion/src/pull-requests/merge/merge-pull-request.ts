/** The tool that merges exactly one head of a pull request. */
import { headingOf } from '../../actions/ci/verdict.ts';
import { confirmed, once, RECOVERED } from '../../api/once.ts';
import { rememberShown, requireAsShown, type Premises } from '../../approval/as-shown.ts';
import { cited } from '../../approval/wording.ts';
import { joined, lines } from '../../results/text.ts';
import { githubTool } from '../../tools/tool.ts';
import { addressOf, fetchPull, pullName } from '../address.ts';
import { hasUnseenCheck, objectionsOf, UNSEEN_CHECK, type Status } from '../overview/status.ts';
import { deleteBranch } from './delete-branch.ts';
import { mergeParameters, planMerge } from './plan.ts';

export const mergePullRequest = githubTool({
  name: 'github_merge_pull_request',
  description:
    'Merge a pull request if CI has passed and its head is still sha: all 40 digits, from github_get_pull_request.',
  parameters: mergeParameters,
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    "Merge only when the user asked for it. `ignore_checks` is for when they say to merge over failing or running checks; the base's own rules are never bypassed.",

  async intent(wish, github) {
    const { status, method } = await planMerge(wish, github);
    rememberShown(wish, premisesOf(status, method), github);
    const objections = objectionsOf(status);
    return joined(
      '. ',
      `merge pull request ${pullName(status)} into ${status.base}, from ${status.head} at ${status.head_sha} (method: ${method})`,
      `CI${wish.ignore_checks ? ', which is IGNORED' : ''}: ${headingOf(status.ci)}`,
      hasUnseenCheck(status) && `GitHub says that ${UNSEEN_CHECK}`,
      objections && `Still open: ${objections}`,
      wish.delete_branch &&
        `Then delete the branch ${status.head}, unless it is a fork's, the default or still in use`,
      `Title: ${cited(status.title, 120)}`,
      wish.commit_title && `Commit title: “${wish.commit_title}”`,
      wish.commit_message && `Commit message: “${wish.commit_message}”`,
    );
  },

  async run(wish, github) {
    const { status, method } = await planMerge(wish, github);
    requireAsShown(wish, premisesOf(status, method), github);
    const { delete_branch, ignore_checks, ...merge } = wish;
    const { made, recovered } = await once<{ sha: string | null }>({
      async send() {
        const { data } = await github.rest('PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge', {
          ...merge,
          merge_method: method,
        });
        return confirmed(data, 'merged');
      },
      async find() {
        const pull = await fetchPull(wish, github);
        return pull.merged && pull.head.sha === wish.sha ? { sha: pull.merge_commit_sha } : undefined;
      },
      howToCheck: 'GitHub may still be merging: read the pull request in a minute, before you try again.',
    });
    const branch = delete_branch ? await deleteBranch(status, github) : undefined;
    return {
      ...addressOf(status),
      url: status.url,
      base: status.base,
      method,
      sha: made.sha,
      branch,
      recovered,
    };
  },

  render: (result) =>
    lines(
      joined(' as ', `Merged ${pullName(result)} into ${result.base} (method: ${result.method})`, result.sha),
      result.branch,
      result.recovered && RECOVERED,
    ),
});

/** GitHub pins the head, but the author can point a pull request at another base at any time. */
function premisesOf({ base }: Status, method: string): Premises {
  return { 'The base branch': base, 'The merge method': method };
}
