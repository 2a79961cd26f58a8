/** Time to first token and CPU for a long stream, against the stock adapter with the same requests. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScriptReply } from '@dsh-tack/stand-ins/copilot';
import { sideBySide, type Measurement } from '../../measurement.ts';
import { PROTOCOLS, type Setup } from './beside-stock.ts';
import { oneRequest, type RequestFigures } from './one-request.ts';

const TARGET = 1.1;

interface Job {
  readonly name: string;
  readonly figure: keyof Pick<RequestFigures, 'firstTokenMs' | 'cpuMs'>;
  readonly historyLength: number;
  readonly chunks: number;
  readonly text: () => NonNullable<ScriptReply['text']>;
  readonly rounds: number;
  readonly target?: number;
}

const firstToken = (historyLength: number, rounds: number): Job => ({
  name: `first token, ${historyLength} messages`,
  figure: 'firstTokenMs',
  historyLength,
  chunks: 1,
  // As from a model, the end comes later. Otherwise the figure would include work on the whole reply.
  async *text() {
    yield 'word ';
    await sleep(2);
  },
  rounds,
  target: TARGET,
});

const streamCpu = (chunks: number, historyLength: number, rounds: number): Job => ({
  name: `CPU, ${chunks} chunks, ${historyLength} messages`,
  figure: 'cpuMs',
  historyLength,
  chunks,
  text: () => Array<string>(chunks).fill('word '),
  rounds,
});

export async function speedAgainstStock(setup: Setup, quick: boolean): Promise<Measurement[]> {
  const scale = quick ? 1 : 4;
  const jobs = [
    firstToken(10, 150 * scale),
    firstToken(2000, 30 * scale),
    ...(quick ? [] : [streamCpu(2000, 10, 20)]),
    ...(quick ? [10] : [10, 2000]).map((length) => ({
      ...streamCpu(20_000, length, 2 * scale),
      target: TARGET,
    })),
  ];

  const rows: Measurement[] = [];
  for (const job of jobs) {
    for (const { model } of PROTOCOLS) rows.push(await compare(setup, model, job));
  }
  return rows;
}

async function compare({ copilot, host }: Setup, model: string, job: Job): Promise<Measurement> {
  const { name, figure, historyLength, chunks, text, rounds, target } = job;
  copilot.chats.script = () => 'OK';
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
  copilot.chats.script = () => ({ text: text() });
  return {
    name: `${model}: ${name} (vs stock adapter)`,
    ...(await sideBySide(rounds, samples)),
    unit: 'ms',
    ...(target !== undefined && { target }),
  };
}
