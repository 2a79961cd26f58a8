/** What stops a call whatever the user answers. It is checked before they are asked, and again after. */
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { HOW_TO_SET_TOKEN } from '../api/token.ts';
import { fullName, type Repository } from './arguments.ts';
import type { GitHubTool } from './tool.ts';

export function refuseIfBlocked(tool: GitHubTool, args: unknown, github: GitHub): void {
  const { token, allowlist, authorization } = github;
  const { owner, repo } = args as Partial<Repository>;
  const own = owner !== undefined && repo !== undefined ? [{ owner, repo }] : [];
  for (const repository of [...own, ...(tool.otherRepositories?.(args) ?? [])])
    allowlist.require(fullName(repository));

  if (token === undefined && (tool.needsToken ?? tool.access === 'write')) {
    throw new Refusal(401, `${tool.name} needs a token. ${HOW_TO_SET_TOKEN}`);
  }
  // The agent's shell can read the token, and a pasted log or environment then carries it.
  if (tool.access === 'write' && authorization?.isHeldBy(Buffer.from(JSON.stringify(args)))) {
    const message = 'Nothing was sent: an argument holds the GitHub token. Take it out first.';
    throw new Refusal(422, message, { code: 'holds_token' });
  }
}
