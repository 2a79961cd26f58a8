/** The demo of github-companion: a private repository on a stand-in Enterprise Server. */
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';
import type { ModelReply, ModelRequest } from '@dsh-tack/testkit';
import type { StartDemoPart } from '../part.ts';
import { SHOP } from './github-companion/shop.ts';

const TOKEN = 'ghp_demo';
const ADDRESS = { owner: 'acme', repo: 'shop' };
const NEW_ISSUE = {
  title: 'Cart total ignores quantity',
  body: '`total()` in src/cart.js adds each price once. It should multiply by `quantity`. Found through #1.',
  labels: ['bug'],
};

export const start: StartDemoPart = async () => {
  const github = await GitHubStandIn.start({
    prefix: '/api/v3',
    tokens: { [TOKEN]: { login: 'demo-user' } },
    repositories: { 'acme/shop': SHOP },
  });
  return {
    title: 'GitHub: read a repository, and open an issue with your approval',
    steps: [
      `Open Settings, then GitHub. Paste \`${TOKEN}\` as the token and save it: the page says who you are.`,
      'In a session, send `Look at acme/shop`. The agent reads the private repository, a file and an issue.',
      'Send `Report the bug in acme/shop`. Read what will change and where, then choose Allow once or Reject.',
      'Send `Show issue 2 of acme/shop`. It exists only if you allowed it.',
    ],
    rows: [{ id: 'github-tools', config: { apiBaseUrl: github.apiUrl } }],
    reply,
    close: () => github.close(),
  };
};

function reply({ prompt, toolResults }: ModelRequest): ModelReply | string | undefined {
  const toolCalls = callsFor(prompt);
  if (toolCalls === undefined) return undefined;
  if (toolResults.length === 0) return { toolCalls };
  return ['This is what the tools told me:', ...toolResults.map((result) => `~~~text\n${result}\n~~~`)].join(
    '\n\n',
  );
}

function callsFor(prompt: string): ModelReply['toolCalls'] {
  const call = (name: string, args: object = {}): { name: string; arguments: object } => ({
    name,
    arguments: { ...ADDRESS, ...args },
  });
  const number = /issue #?(\d+) (?:of|in) acme\/shop/i.exec(prompt)?.[1];
  if (number !== undefined) return [call('github_get_issue', { issue_number: Number(number) })];
  if (/report the bug in acme\/shop/i.test(prompt)) return [call('github_create_issue', NEW_ISSUE)];
  if (!/look at acme\/shop/i.test(prompt)) return undefined;
  return [
    call('github_get_repository'),
    call('github_get_file_contents', { path: 'src/cart.js' }),
    call('github_get_issue', { issue_number: 1 }),
  ];
}
