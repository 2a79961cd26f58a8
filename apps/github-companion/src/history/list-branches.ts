/** The tool that lists a repository's branches. */
import { fromGitHub } from '../api/errors.ts';
import { defaultBranchOf } from '../files/missing.ts';
import { restPage } from '../results/paging.ts';
import { joined, shortSha } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

export const listBranches = listTool({
  name: 'github_list_branches',
  description: "List a repo's branches, and say which is the default.",
  fields: repositoryFields,
  subject: (args) => `branches of ${fullName(args)}`,

  async fetch(args, paging, github) {
    const [{ data, headers }, defaultBranch] = await Promise.all([
      github.rest('GET /repos/{owner}/{repo}/branches', { ...args, ...paging }),
      defaultBranchOf(args, github),
    ]);
    const rows = fromGitHub(data, 'length').map((branch) => ({
      name: branch.name,
      sha: branch.commit.sha,
      protected: branch.protected,
    }));
    // The list is by name, so the default branch may be on any page.
    return { ...restPage(headers, rows), notes: [`The default branch is ${defaultBranch}.`] };
  },
  line: (branch) => joined(' ', branch.name, shortSha(branch.sha), branch.protected && 'protected'),
});
