/** What the two commit tools have in common: all but their arguments. */
import type * as z from 'zod';
import { githubTool, type GitHubTool } from '../tools/tool.ts';
import type { Push } from './push.ts';
import { renderReport } from './report.ts';

interface CommitTool<Args> extends Pick<GitHubTool, 'name' | 'description' | 'advice'> {
  readonly parameters: z.ZodType<Args>;
  readonly pushOf: (args: Args) => Push;
}

export function commitTool<Args>({ pushOf, ...tool }: CommitTool<Args>): GitHubTool {
  return githubTool({
    ...tool,
    access: 'write',
    switch: 'enableGitDataTools',
    intent: async (args, github) => (await import('./commit.ts')).previewPush(pushOf(args), github),
    run: async (args, github) => (await import('./commit.ts')).runPush(pushOf(args), github),
    render: renderReport,
    patches: (report) => report.patches,
  });
}
