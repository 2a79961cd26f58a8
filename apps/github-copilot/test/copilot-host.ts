/** The packed plugin in a real host, with every address pointed at a stand-in. */
import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { startCopilot } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, startHost } from '@dsh-tack/testkit';

export const TOKEN_REF = 'COPILOT_GITHUB_TOKEN';

export const PROTOCOLS = [
  { model: 'cedar-chat', path: '/chat/completions' },
  { model: 'rowan-responses', path: '/responses' },
  { model: 'maple-messages', path: '/v1/messages' },
];

export async function startStandIn(account = {}) {
  const copilot = await startCopilot({ account });
  afterTest(copilot.close);
  return copilot;
}

/** `token` is the kind that `credentialRef` holds, or `null` for a host that has no account yet. */
export async function startCopilotHost({ token = 'gho', account, config, rows = [], ...options } = {}) {
  const copilot = await startStandIn(account);
  copilot.login.intervalSeconds = 0.05;
  const { login, rest, individual } = copilot.servers;
  const row = {
    id: 'github-copilot',
    config: {
      loginBaseUrl: login.url,
      githubApiBaseUrl: rest.url,
      apiBaseUrl: individual.url,
      ...(token && { credentialRef: TOKEN_REF }),
      ...config,
    },
  };
  const credentials = token ? { [TOKEN_REF]: copilot.world.issue(token, copilot.account) } : {};
  const host = await startHost({
    plugins: ['github-copilot'],
    rows: [row, ...rows],
    credentials,
    ...options,
  });
  copilot.chats.onBody = host.auditRequest;
  const call = (operation, input) => host.call(`github-copilot/${operation}`, input);

  return {
    copilot,
    host,
    call,

    /** Changes the row's config, which starts the plugin anew. */
    reconfigure: (changes) => host.setRows([{ ...row, config: { ...row.config, ...changes } }, ...rows]),

    async session(model = 'cedar-chat', effort = undefined) {
      const session = await host.newSession();
      await session.selectModel('copilot', model, effort);
      return session;
    },

    /** The chat requests since the last call, titles left out. */
    takeRequests: () => copilot.chats.log.splice(0).filter(({ isTitle }) => !isTitle),

    count: (route) => copilot.world.traffic.filter((seen) => seen === route).length,

    async picker() {
      const { groups, failures } = await host.rpc('llm.models');
      const ours = ({ id }) => id === 'copilot';
      const listed = groups.find(ours)?.models ?? [];
      const { auto = [], models = [] } = Object.groupBy(listed, ({ id }) =>
        id.startsWith('auto-') ? 'auto' : 'models',
      );
      return { auto, models, failure: failures.find(ours)?.message };
    },

    async ledger(session) {
      const lines = [];
      for await (const file of glob('github-copilot/credits/*.jsonl', { cwd: host.home })) {
        const text = await readFile(join(host.home, file), 'utf8');
        lines.push(
          ...text
            .split('\n')
            .filter((line) => line.endsWith('}'))
            .map((line) => JSON.parse(line)),
        );
      }
      return lines.filter((line) => !session || (line.session === session.id && line.purpose === 'turn'));
    },

    /** A session's first prompt also asks for a title, which runs beside the turn. */
    async titled(...sessions) {
      await eventually(async () => {
        const titles = (await this.ledger()).filter(({ purpose }) => purpose === 'session-title');
        expect(titles.map(({ session }) => session)).toEqual(
          expect.arrayContaining(sessions.map(({ id }) => id)),
        );
      });
    },

    async signIn(clientId, domain = 'github.com', as = undefined, renews = undefined) {
      await call('startSignIn', { clientId, domain, renews });
      copilot.login.decide((await call('status')).signIn.userCode, as);
      return eventually(async () => {
        const { accounts, signIn } = await call('status');
        expect(signIn.phase).toBe('done');
        return { ...accounts.find(({ id }) => id === signIn.account), outcome: signIn.outcome };
      });
    },
  };
}

/** Calls one tool, then repeats what it gave. */
export const useToolOnce = ({ toolResults }) =>
  toolResults.length === 0
    ? { toolCalls: [{ name: 'bash', arguments: { command: 'echo 你好 🌱', description: 'Greet' } }] }
    : { text: ['It said ', toolResults[0].trim()] };

export const initiatorsOf = (requests) => requests.map(({ headers }) => headers['x-initiator']);

export const repliesIn = ({ events }) =>
  events.filter(({ type }) => type === 'assistant/message').map(({ data }) => data.message);

/** One pixel. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
