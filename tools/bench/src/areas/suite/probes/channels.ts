/** What a chat can do, on each platform, and the settings page's status. */
import { routeJobs } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { approvalProbes } from './channels/approvals.ts';
import { pairingProbe } from './channels/pairing.ts';
import { pictureProbe } from './channels/pictures.ts';
import { taskProbes } from './channels/tasks.ts';

export function channelProbes(rig: Rig): Probe[] {
  const { host, meter, chats } = rig;
  const inChats = Array.from(chats).flatMap(([platform, chat], index) => {
    const probes = [...taskProbes(rig, platform, chat), ...approvalProbes(rig, platform, chat)];
    // No platform has a part of its own in these, beyond what the others measure.
    return index === 0
      ? [...probes, pictureProbe(rig, platform, chat), pairingProbe(rig, platform, chat)]
      : probes.map((probe) => ({ ...probe, isVariant: true }));
  });
  return [
    ...inChats,
    {
      feature: 'status',
      via: 'route',
      prepare: async () =>
        meter.trial(
          await routeJobs(host, 'dsh-channels/status', {}, (all: unknown[]) => all.length === chats.size),
        ),
    },
  ];
}
