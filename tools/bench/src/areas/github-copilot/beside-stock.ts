/** One host in which the route `copilot` and the stock pi-ai adapter both lead to the same stand-in. */
import { chatModel, startCopilot, type CopilotStandIn } from '@dsh-tack/stand-ins/copilot';
import { afterTest, startHost, type TestHost } from '@dsh-tack/testkit';

export const PROTOCOLS = [
  { model: 'chat', path: '/chat/completions', api: 'openai-completions' },
  { model: 'responses', path: '/responses', api: 'openai-responses' },
  { model: 'messages', path: '/v1/messages', api: 'anthropic-messages' },
];

export interface Setup {
  readonly copilot: CopilotStandIn;
  readonly host: TestHost;
}

export async function startBesideStock(): Promise<Setup> {
  const models = PROTOCOLS.map(({ model, path }) => chatModel(model, model, [path]));
  const copilot = await startCopilot({ account: { models } });
  afterTest(() => copilot.close());
  const { world, account, servers } = copilot;
  const { login, rest, individual } = servers;
  // It has to stand in the stock adapter's config, where no secret may, so it is a plain word.
  const stockToken = 'stock-adapter';
  world.tokens.set(stockToken, { kind: 'gho', account, expiresAt: Infinity });
  const stockRoutes = PROTOCOLS.map(({ model, api }): [string, object] => [
    `stock-${model}`,
    {
      api,
      baseURL: individual.url,
      apiKeyEnv: 'STOCK_TOKEN',
      // On Messages, the stock adapter would send its key in a header that Copilot ignores.
      headers: { authorization: `Bearer ${stockToken}` },
      models: [{ id: model, contextWindow: 400_000, maxTokens: 32_000 }],
    },
  ]);
  const addresses = { loginBaseUrl: login.url, githubApiBaseUrl: rest.url, apiBaseUrl: individual.url };
  const host = await startHost({
    plugins: ['github-copilot'],
    env: { STOCK_TOKEN: world.issue('gho', account) },
    credentials: { COPILOT_GITHUB_TOKEN: world.issue('gho', account) },
    rows: [
      { id: 'github-copilot', config: { credentialRef: 'COPILOT_GITHUB_TOKEN', ...addresses } },
      { id: 'llm-pi-ai', config: { providers: Object.fromEntries(stockRoutes) } },
    ],
  });
  return { copilot, host };
}
