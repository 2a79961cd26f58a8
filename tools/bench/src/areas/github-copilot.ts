/** The route `copilot` beside the host's stock pi-ai adapter: one host, one stand-in, the same requests. */
import { chatModel, startCopilot, type CopilotStandIn } from '@dsh-tack/stand-ins/copilot';
import { afterTest, startHost, type TestHost } from '@dsh-tack/testkit';
import { sideBySide, type Area, type Measurement } from '../measurement.ts';
import { simulateAuto } from './github-copilot/auto-simulation.ts';
import { ledgerAgainstBill } from './github-copilot/ledger.ts';
import { oneRequest, type RequestFigures } from './github-copilot/one-request.ts';

const TARGET = 1.1;
const PROTOCOLS = [
  { model: 'chat', path: '/chat/completions', api: 'openai-completions' },
  { model: 'responses', path: '/responses', api: 'openai-responses' },
  { model: 'messages', path: '/v1/messages', api: 'anthropic-messages' },
];

interface Job {
  readonly name: string;
  readonly figure: keyof Pick<RequestFigures, 'firstTokenMs' | 'cpuMs'>;
  readonly historyLength: number;
  readonly chunks: number;
  readonly rounds: number;
  readonly target?: number;
}

const firstToken = (historyLength: number, rounds: number): Job => ({
  name: `first token, ${historyLength} messages`,
  figure: 'firstTokenMs',
  historyLength,
  chunks: 1,
  rounds,
  target: TARGET,
});
const streamCpu = (chunks: number, rounds: number): Job => ({
  name: `CPU, ${chunks} chunks`,
  figure: 'cpuMs',
  historyLength: 10,
  chunks,
  rounds,
});

export const measure: Area = async ({ quick }) => {
  const models = PROTOCOLS.map(({ model, path }) => chatModel(model, model, [path]));
  const copilot = await startCopilot({ account: { models } });
  afterTest(() => copilot.close());
  const host = await bootBeside(copilot);
  const scale = quick ? 1 : 3;
  const jobs = [
    firstToken(10, 100 * scale),
    firstToken(2000, 20 * scale),
    ...(quick ? [] : [streamCpu(2000, 20)]),
    { ...streamCpu(20_000, 3 * scale), target: TARGET },
  ];

  const rows: Measurement[] = [];
  for (const { model } of PROTOCOLS) {
    for (const job of jobs) rows.push(await compare(copilot, host, model, job));
  }
  rows.push(...(await ledgerAgainstBill(quick ? 30 : 1000)));
  return [...rows, ...(await simulateAuto(quick))];
};

async function compare(
  copilot: CopilotStandIn,
  host: TestHost,
  model: string,
  job: Job,
): Promise<Measurement> {
  const { name, figure, historyLength, chunks, rounds, target } = job;
  copilot.chats.script = () => ({ text: Array<string>(chunks).fill('word ') });
  const { id: sessionId } = await host.newSession();
  const sampleOf = async (provider: string): Promise<() => Promise<number>> => {
    const route = { provider, model, sessionId };
    const { replayState } = await host.evaluate(oneRequest, { ...route, historyLength: 1 });
    return async () => {
      const figures = await host.evaluate(oneRequest, { ...route, historyLength, replayState });
      if (figures.chunks !== chunks)
        throw new Error(`${provider} gave ${figures.chunks} of ${chunks} chunks.`);
      copilot.chats.log.length = 0;
      return figures[figure];
    };
  };
  const samples = { ours: await sampleOf('copilot'), baseline: await sampleOf(`stock-${model}`) };
  return {
    name: `${model}: ${name} (vs stock adapter)`,
    ...(await sideBySide(rounds, samples)),
    unit: 'ms',
    ...(target !== undefined && { target }),
  };
}

function bootBeside({ world, account, servers }: CopilotStandIn): Promise<TestHost> {
  const { login, rest, individual } = servers;
  const stockToken = world.issue('gho', account);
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
  return startHost({
    plugins: ['github-copilot'],
    env: { STOCK_TOKEN: stockToken },
    credentials: { COPILOT_GITHUB_TOKEN: world.issue('gho', account) },
    rows: [
      { id: 'github-copilot', config: { credentialRef: 'COPILOT_GITHUB_TOKEN', ...addresses } },
      { id: 'llm-pi-ai', config: { providers: Object.fromEntries(stockRoutes) } },
    ],
  });
}
