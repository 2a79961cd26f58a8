/**
 * A simulation, not a bill: the same conversations on Auto · Efficiency with and without price weighting,
 * each turn charged the multiplier that a recorded catalogue gives its model.
 */
import { readFile } from 'node:fs/promises';
import type { Message, MessageId } from '@deepseek-ai/dsh-llm';
import { startCopilot, type ModelEntry } from '@dsh-tack/stand-ins/copilot';
import { afterTest, sharedFile, startHost, type TestHost } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';

const TARGET = 0.5;
/** Routine, complex, unknown and simple. Each comes twice, so that the bonus for the previous model counts. */
const PROMPTS = ['Run the tests', 'Refactor the parser', 'Now the other one', 'Thanks'].flatMap((text) => [
  text,
  text,
]);

export async function simulateAuto(quick: boolean): Promise<Measurement[]> {
  const file = sharedFile('data/copilot/models-request-plan-multipliers.json');
  if (file === undefined) return [];
  const { data: models } = JSON.parse(await readFile(file, 'utf8')) as { data: ModelEntry[] };
  const copilot = await startCopilot({ account: { models } });
  afterTest(() => copilot.close());
  const config = {
    credentialRef: 'COPILOT_GITHUB_TOKEN',
    apiBaseUrl: copilot.servers.individual.url,
    githubApiBaseUrl: copilot.servers.rest.url,
    autoSemanticAssessment: false,
  };
  const host = await startHost({
    plugins: ['github-copilot'],
    credentials: { COPILOT_GITHUB_TOKEN: copilot.world.issue('gho', copilot.account) },
    rows: [{ id: 'github-copilot', config }],
  });
  const modelsUsed = async (): Promise<ModelEntry[]> => {
    await converse(host, quick ? 20 : 250);
    return copilot.chats.log.splice(0).flatMap(({ model }) => models.find(({ id }) => id === model) ?? []);
  };

  const ours = await modelsUsed();
  await host.call('github-copilot/settings/save', {
    edits: [{ path: ['autoPriceWeighting'], from: true, to: false }],
  });
  const baseline = await modelsUsed();
  if (categoriesOf(ours) !== categoriesOf(baseline))
    throw new Error('Prices changed the category of a turn.');

  const row = (tasks: string, counts: (model: ModelEntry) => boolean): Measurement => ({
    name: `simulation: Auto · Efficiency, ${tasks} (vs weights alone)`,
    ours: spentOn(ours.filter(counts)),
    baseline: spentOn(baseline.filter(counts)),
    unit: 'premium requests',
  });
  return [
    { ...row(`${ours.length} mixed turns`, () => true), target: TARGET },
    row('the complex ones', ({ model_picker_category: category }) => category === 'powerful'),
  ];
}

function converse(host: TestHost, conversations: number): Promise<void> {
  return host.evaluate(
    async (ctx, { count, prompts }) => {
      const route = { provider: 'copilot', model: 'auto-efficiency' };
      const say = (role: Message['role'], text: string, source: Message['source']): Message => ({
        id: crypto.randomUUID() as MessageId,
        role,
        source,
        content: [{ type: 'text', text }],
      });
      for (let conversation = 0; conversation < count; conversation += 1) {
        const messages: Message[] = [];
        for (const prompt of prompts) {
          messages.push(say('user', prompt, { kind: 'user' }));
          const finish = (await Array.fromAsync(ctx.llm.stream({ ...route, messages: [...messages] }))).at(
            -1,
          );
          if (finish?.type !== 'finish' || finish.reason.kind !== 'stop')
            throw new Error(JSON.stringify(finish));
          messages.push(say('assistant', 'OK', { kind: 'model', ...route, replayState: finish.replayState }));
        }
      }
    },
    { count: conversations, prompts: PROMPTS },
  );
}

function categoriesOf(used: readonly ModelEntry[]): string {
  return used.map(({ model_picker_category: category }) => category).join();
}

function spentOn(used: readonly ModelEntry[]): number {
  return used.reduce((total, { billing }) => total + (billing?.multiplier ?? NaN), 0);
}
