/** Tasks that take several tools. A recipe is taught only while every tool that it names is on. */

export const RECIPES: readonly string[] = [
  `**Issue to merged pull request.**
1. \`github_get_issue\`, then the code with \`github_get_file_contents\`.
2. \`github_create_branch\`, then one \`github_push_files\` with \`edits\`.
3. \`github_create_pull_request\`, with "Fixes #N" in its body.
4. \`github_ci_status\` with the commit's SHA and \`wait_seconds\`. If it failed, push one fix and wait again.
5. \`github_get_pull_request\` says what still blocks it. If the user asked for the merge, \`github_merge_pull_request\` with that head's SHA.`,
  '**Review a pull request.** `github_get_pull_request` without a view, then its `diff` to the end and its `threads`. Send all comments in one `github_review_pull_request`.',
  '**Report a bug.** Look for a duplicate with `github_search_issues`, closed ones too, then `github_create_issue`.',
  '**Learn how a repository does something.** `github_search_code` or `github_get_file_tree` to find the place, then only those lines with `github_get_file_contents`.',
  '**Say what is new.** `github_latest_release` and `github_list_commits`. For many projects, start from `github_list_starred`.',
  '**Upload a folder.** `github_create_repository`, then one `github_push_files` with `from`, so that no content passes through you.',
  '**Release.** Load the `dsh-github-companion` skill. When `github_ci_status` says that the commit has passed, `github_create_release`.',
  '**Bring forks up to date.** `github_list_forks`, then `github_sync_fork` for those that the user picks.',
];

export function toolsNamedIn(text: string): string[] {
  return text.match(/(?<=`)github_[a-z_]+(?=`)/g) ?? [];
}
