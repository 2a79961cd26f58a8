/** The tool that describes one repository. */
import * as z from 'zod';
import { fromGitHub } from '../api/errors.ts';
import { clipped, counted, joined, lines, listed, untrusted } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';

const ROLES = ['admin', 'maintain', 'push', 'triage', 'pull'] as const;
/** Of the topics, and of the description. Two such parts fit the smallest budget. */
const MAX_PART_CHARS = 650;

export const getRepository = githubTool({
  name: 'github_get_repository',
  description: "Get a GitHub repo's description, default branch, state and your access.",
  parameters: z.strictObject(repositoryFields),
  access: 'read',
  advice: 'It gives the default branch, so do not guess `main` or `master`.',
  intent: (args) => `read the details of ${fullName(args)}.`,

  async run(args, { rest, allowlist }) {
    const data = fromGitHub((await rest('GET /repos/{owner}/{repo}', { ...args })).data, 'full_name');
    return {
      full_name: data.full_name,
      url: data.html_url,
      description: data.description,
      homepage: data.homepage,
      visibility: data.visibility ?? (data.private ? 'private' : 'public'),
      archived: data.archived,
      fork: data.fork,
      fork_of: data.parent && allowlist.allows(data.parent.full_name) ? data.parent.full_name : undefined,
      default_branch: data.default_branch,
      your_access: ROLES.find((role) => data.permissions?.[role]),
      language: data.language,
      license: data.license?.name,
      topics: data.topics,
      stars: data.stargazers_count,
      forks: data.forks_count,
      has_issues: data.has_issues,
      open_issues_and_pulls: data.open_issues_count,
      pushed_at: data.pushed_at,
    };
  },

  render(repo) {
    const about = clipped(lines(repo.description, repo.homepage), MAX_PART_CHARS);
    return lines(
      joined(
        ', ',
        repo.full_name,
        repo.visibility,
        repo.archived && 'archived (read-only)',
        repo.fork && joined(' of ', 'fork', repo.fork_of),
      ),
      repo.url,
      joined(', ', `Default branch: ${repo.default_branch}`, repo.pushed_at && `last push ${repo.pushed_at}`),
      repo.your_access && `Your access: ${repo.your_access}`,
      joined(
        ', ',
        repo.language,
        repo.license,
        counted(repo.stars, 'star'),
        counted(repo.forks, 'fork'),
        counted(repo.open_issues_and_pulls, 'open issue or pull request', 'open issues and pull requests'),
        !repo.has_issues && 'issues are turned off',
      ),
      clipped(listed('Topics', repo.topics) ?? '', MAX_PART_CHARS),
      about && untrusted(about),
    );
  },
});
