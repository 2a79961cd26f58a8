import { expect } from '@jest/globals';
import { startCopilot } from '@dsh-tack/stand-ins/copilot';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';
import { TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import {
  afterTest,
  APPS,
  CopilotTranscript,
  eventually,
  scratchFolder,
  sharedFile,
  startHost,
} from '@dsh-tack/testkit';

export const OWNER = 4242;
export const GITHUB_TOKEN = `ghp_${'t0Ge'.repeat(9)}`;
export const repository = { owner: 'acme', repo: 'shop' };

/** Reads through two plugins' tools, then repeats what they gave. */
export const readBoth = ({ toolResults }) =>
  toolResults.length > 0
    ? toolResults.join('\n')
    : {
        toolCalls: [
          { name: 'github_get_file_contents', arguments: { ...repository, path: 'README.md' } },
          { name: 'better_harness_sessions', arguments: { view: 'usage-summary' } },
        ],
      };
export const READ_BOTH = /SHOP-README[\s\S]*1,?234/;

/** One host with all five plugins, each configured in its row and pointed at a stand-in. */
export async function startAllFive({
  script,
  provider = 'copilot',
  model = 'rowan-responses',
  withCredentials = true,
  ...options
} = {}) {
  const copilot = await startCopilot({ script });
  const telegram = await TelegramStandIn.start(sharedFile('data/telegram/api.json'));
  const github = await GitHubStandIn.start({
    tokens: { [GITHUB_TOKEN]: { login: 'owner' } },
    repositories: {
      'acme/shop': {
        branches: { main: { 'README.md': 'SHOP-README\n' }, fix: { 'cart.js': 'fixed\n' } },
        collaborators: ['owner'],
        issues: [{ title: 'Mugs are free', author: 'acme' }],
      },
    },
  });
  const stopServices = () => Promise.all([copilot.close(), telegram.server.close(), github.close()]);
  afterTest(async () => {
    await stopServices();
    expect([...telegram.violations, ...github.violations]).toEqual([]);
  });

  const bot = telegram.addBot();
  const copilotHome = await scratchFolder();
  const { login, rest, individual } = copilot.servers;
  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: [OWNER],
  };
  const host = await startHost({
    plugins: APPS,
    credentials: withCredentials
      ? {
          COPILOT_GITHUB_TOKEN: copilot.world.issue('ghu', copilot.account),
          GITHUB_TOKEN,
          TELEGRAM_BOT_TOKEN: bot.token,
        }
      : {},
    rows: (workspace) => [
      { id: 'agent-default-model', config: { provider, model } },
      {
        id: 'github-copilot',
        config: {
          credentialRef: 'COPILOT_GITHUB_TOKEN',
          loginBaseUrl: login.url,
          githubApiBaseUrl: rest.url,
          apiBaseUrl: individual.url,
        },
      },
      { id: 'github-tools', config: { apiBaseUrl: github.apiUrl, enableGitDataTools: true } },
      {
        id: 'dsh-channels',
        config: { bindings: [{ ...binding, workspace, apiBaseUrl: telegram.server.url }] },
      },
      { id: 'better-harness', config: { homes: { copilot: copilotHome } } },
    ],
    ...options,
  });
  copilot.chats.onBody = host.auditRequest;
  await new CopilotTranscript(host.workspace)
    .prompt('hello')
    .respond({ inputTokens: 1234, outputTokens: 56 })
    .saveIn(copilotHome);
  return { host, copilot, github, bot, stopServices };
}

/** Titles and Auto's assessments go without tools. */
export const turnRequests = (copilot) => copilot.chats.log.filter(({ tools }) => tools?.length > 0);

/** Starts a side chat, and gives its first answer. */
export async function askOnTheSide(host, mainId, text, start = undefined) {
  const chatId = crypto.randomUUID();
  await host.call('side-chat/send', { chatId, questionId: crypto.randomUUID(), mainId, text, start });
  return eventually(async () => {
    const { view } = (await host.call('side-chat/poll', { chats: [{ chatId }] })).updates[0].update;
    expect([view.activity, view.rows.at(-1)]).toMatchObject(['idle', { kind: 'answer' }]);
    return view.rows.at(-1).text;
  });
}

/** As a page saves them. */
export async function saveSettings(host, namespace, values) {
  const { value } = await host.call(`${namespace}/settings/read`);
  const edits = Object.entries(values).map(([key, to]) => ({ path: [key], from: value[key], to }));
  expect(await host.call(`${namespace}/settings/save`, { edits })).toMatchObject({ conflicts: [] });
}
