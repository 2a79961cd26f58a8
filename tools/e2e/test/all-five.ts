import { startCopilot } from '@dsh-tack/stand-ins/copilot';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';
import { TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import { afterTest, APPS, CopilotTranscript, scratchFolder, startHost } from '@dsh-tack/testkit';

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
export async function startAllFive({ script, withCredentials = true, ...options } = {}) {
  const copilot = await startCopilot({ script });
  const telegram = await TelegramStandIn.start();
  const github = await GitHubStandIn.start({
    tokens: { [GITHUB_TOKEN]: { login: 'owner' } },
    repositories: { 'acme/shop': { branches: { main: { 'README.md': 'SHOP-README\n' } } } },
  });
  const stopServices = () => Promise.all([copilot.close(), telegram.server.close(), github.close()]);
  afterTest(stopServices);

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
      { id: 'agent-default-model', config: { provider: 'copilot', model: 'rowan-responses' } },
      {
        id: 'github-copilot',
        config: {
          credentialRef: 'COPILOT_GITHUB_TOKEN',
          loginBaseUrl: login.url,
          githubApiBaseUrl: rest.url,
          apiBaseUrl: individual.url,
        },
      },
      { id: 'github-tools', config: { apiBaseUrl: github.apiUrl } },
      {
        id: 'dsh-channels',
        config: { bindings: [{ ...binding, workspace, apiBaseUrl: telegram.server.url }] },
      },
      { id: 'better-harness', config: { homes: { copilot: copilotHome } } },
    ],
    ...options,
  });
  await new CopilotTranscript(host.workspace)
    .prompt('hello')
    .respond({ inputTokens: 1234, outputTokens: 56 })
    .saveIn(copilotHome);
  return { host, copilot, github, bot, stopServices };
}
