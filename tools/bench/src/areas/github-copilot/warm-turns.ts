/** Counts what all of the stand-in's servers receive during whole turns of sessions that are under way. */
import { eventually, type TestSession } from '@dsh-tack/testkit';
import type { Measurement } from '../../measurement.ts';
import { PROTOCOLS, type Setup } from './beside-stock.ts';

const TURNS_PER_MODEL = 3;
const MODELS = [...PROTOCOLS.map(({ model }) => model), 'auto-balance'];

/** Auto knows this task without asking a model. For an unknown one it makes one more request, by design. */
const PROMPT = 'Fix the typo in README.md';

export async function requestsOfWarmTurns({ copilot: { world, chats }, host }: Setup): Promise<Measurement> {
  let requests = 0;
  for (const model of MODELS) {
    const session = await host.newSession();
    await session.selectModel('copilot', model);
    chats.log.length = 0;
    await takeTurn(session);
    await eventually(() => {
      if (!chats.log.some(({ isTitle }) => isTitle)) throw new Error('The title has not been asked for yet.');
    });

    world.traffic.length = 0;
    for (let turn = 0; turn < TURNS_PER_MODEL; turn += 1) await takeTurn(session);
    requests += world.traffic.length;
  }

  const turns = MODELS.length * TURNS_PER_MODEL;
  return {
    name: `${turns} warm turns (vs their chats alone)`,
    ours: requests,
    baseline: turns,
    unit: 'requests',
    target: 1,
  };
}

async function takeTurn(session: TestSession): Promise<void> {
  const { reason } = await session.ask(PROMPT);
  if (reason?.kind !== 'completed') throw new Error(`A turn failed: ${JSON.stringify(reason)}`);
}
