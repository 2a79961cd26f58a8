/** A host after many messages beside one after a tenth of them. Each message is a turn, and no history is pruned. */
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { startRig } from '@dsh-tack/stand-ins/telegram';
import type { TestHost } from '@dsh-tack/testkit';
import { sideBySide, type Area, type Sample } from '../../measurement.ts';
import { BoundHost } from './bound-host.ts';
import { floorOf } from './floor.ts';

const TARGET = 1.2;

const FULL = { chats: 50, commands: 0, few: 1000, many: 10_000, rounds: 200 };
/** The ledger grows until it has seen 500 messages. Commands get it most of the way there, and cost no turn. */
const QUICK = { chats: 10, commands: 480, few: 500, many: 600, rounds: 30 };
/** The stand-in has 50 chats. */
const COMMANDS_AT_ONCE = 48;

interface UsedHost {
  readonly host: TestHost;
  readonly storedBytes: number;
  readonly timeAboveFloor: Sample;
}

export const growth: Area = async ({ quick }) => {
  const size = quick ? QUICK : FULL;
  const { few, many, rounds } = size;
  const [young, old] = await Promise.all([usedHost(few, size), usedHost(many, size)]);
  const times = await sideBySide(rounds, {
    ours: old.timeAboveFloor,
    baseline: young.timeAboveFloor,
  });
  await Promise.all([young.host.stop(), old.host.stop()]);
  const compared = `after ${many.toLocaleString('en')} messages, against ${few.toLocaleString('en')}`;
  return [
    {
      name: `storage ${compared}`,
      ours: old.storedBytes,
      baseline: young.storedBytes,
      unit: 'bytes',
      target: TARGET,
    },
    { name: `time above the floor ${compared}`, ...times, unit: 'ms', target: TARGET },
  ];
};

async function usedHost(messages: number, { chats, commands }: typeof FULL): Promise<UsedHost> {
  const bound = await BoundHost.start(startRig);
  const floor = await floorOf(bound.host);
  for (let sent = 0; sent < commands; sent += COMMANDS_AT_ONCE) await bound.round(COMMANDS_AT_ONCE, '/help');
  for (let sent = commands; sent < messages; sent += chats) {
    await bound.round(chats);
    // The floor's session keeps pace with each chat's.
    await floor();
    bound.host.model.requests.length = 0;
  }
  await bound.until({ working: 0, waitingToSend: 0 });
  const { size } = await stat(join(bound.host.home, 'storages/dsh_channels.json'));
  return {
    host: bound.host,
    storedBytes: size,
    timeAboveFloor: async () => (await bound.exchange()) - (await floor()),
  };
}
