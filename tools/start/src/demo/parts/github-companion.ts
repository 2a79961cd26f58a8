/** The demo of github-companion: a private repository on a stand-in Enterprise Server. */
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';
import type { StartDemoPart } from '../part.ts';
import { reply } from './github-companion/replies.ts';
import { SHOP } from './github-companion/shop.ts';

const TOKEN = 'ghp_demo';

export const start: StartDemoPart = async () => {
  const github = await GitHubStandIn.start({
    prefix: '/api/v3',
    tokens: { [TOKEN]: { login: 'demo-user' } },
    repositories: { 'acme/shop': SHOP },
  });
  return {
    title: 'GitHub: from an issue to a merged pull request, with your approval',
    steps: [
      `Open Settings, then GitHub. Paste \`${TOKEN}\` as the token and save it. Under Tools, turn on "Branches, commits, pull requests".`,
      'In a session, send `Look at acme/shop`. Click a GitHub row to open its card.',
      'Send `Fix and merge issue 1 of acme/shop`. Each change says what and where: choose Allow once or Reject. CI fails once, and the agent repairs it.',
      'Open the "Push files" and "Get pull request" rows to see the diffs.',
    ],
    rows: [{ id: 'github-tools', config: { apiBaseUrl: github.apiUrl } }],
    reply,
    close: () => github.close(),
  };
};
