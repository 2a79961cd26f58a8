/** A host after many messages beside one after a tenth of them. Each message is a turn, and no history is pruned. */
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { startRig } from '@dsh-tack/stand-ins/telegram';
import type { TestHost } from '@dsh-tack/testkit';
import { sideBySide, type Area, type Sample } from '../../measurement.ts';
import { BoundHost } from './bound-host.ts';
import { floorOf } from './floor.ts';

const TARGET = 1.2;
const CHATS = 50;

/** The ledger grows until it has seen 500 messages. A quick run gets most of the way there with commands, which cost no turn. */
const QUICK_COMMANDS = 450;

interface UsedHost {
  readonly host: TestHost;
  readonly storedBytes: number;
  readonly timeAboveFloor: Sample;
}

export const growth: Area = async ({ quick }) => {
  const [commands, few, many] = quick ? [QUICK_COMMANDS, 500, 650] : [0, 1000, 10_000];
  const [young, old] = await Promise.all([usedHost(few, commands), usedHost(many, commands)]);
  const times = await sideBySide(quick ? 30 : 200, {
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

async function usedHost(messages: number, commands: number): Promise<UsedHost> {
  const bound = await BoundHost.start(startRig);
  const floor = await floorOf(bound.host);
  for (let sent = 0; sent < commands; sent += CHATS) await bound.round(CHATS, '/help');
  for (let sent = commands; sent < messages; sent += CHATS) {
    await bound.round(CHATS);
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
