/** The packed plugin on a real host, where the gRPC packages exist only inside the bundle. */
import { expect, test } from '@jest/globals';
import { startRig } from '@dsh-tack/stand-ins/photon';
import { eventually } from '@dsh-tack/testkit';
import { echo, startChannel, useRig } from '../../channel.ts';
import { CHAT, OWNER, startPhoton } from './connection.ts';
import { shareHost } from '../../shared-host.ts';

shareHost();

test('H10: a dedicated line answers with typing, and recovers from a silent stream', async () => {
  const { photon, project } = await startPhoton(['+14155550111', '+14155550122']);
  const [, line] = project.lines;
  line.write({ from: OWNER, text: 'task old', at: Date.now() - 60_000 });
  const rig = {
    token: project.credential,
    binding: {
      platform: 'imessage',
      // As YAML reads an unquoted number.
      accountId: 14155550122,
      owners: '+1 (202) 555-0100',
      apiBaseUrl: photon.api.url,
      grpcUrl: photon.grpc.url,
      pollSeconds: 1,
    },
    write: ({ text }) => line.write({ from: OWNER, text }),
    shown: () => line.sent,
  };
  const script = async (request) => {
    await eventually(() => expect([...line.typing]).toEqual([CHAT.id]));
    return echo(request);
  };
  const channel = await startChannel({ rig, script });
  for (const secret of [project.secret, ...photon.cloud.tokens.keys()]) channel.host.watchSecret(secret);
  expect(await channel.ask('task one')).toEqual(['Done: task one']);
  await eventually(() => expect(line.typing.size).toBe(0));

  line.log.subscribers.clear();
  expect(await channel.ask('task two')).toEqual(['Done: task two']);
  await channel.reaches({
    state: 'running',
    lastProblem: { code: 'reconnecting', detail: expect.stringContaining('silent') },
  });
  await eventually(() => expect(line.log.subscribers.size).toBe(1));
  expect(await channel.ask('task three')).toEqual(['Done: task three']);
  expect(channel.host.model.requests).toHaveLength(3);
});

test('H8: on the shared line, nothing is lost or doubled by a cut send, an outage or a kill', async () => {
  const rig = await useRig(startRig);
  const script = async (request) => {
    if (echo(request).endsWith('outage')) {
      await rig.goDown();
      await channel.reaches({ state: 'problem' });
    }
    return echo(request);
  };
  const channel = await startChannel({ rig, script });
  const faults = ['then-cut'];
  rig.onSend = () => faults.shift();
  await channel.ask('task cut');

  channel.write('task outage');
  await channel.reaches({ working: 0, waitingToSend: 1 });
  await rig.comeBack();
  await channel.quiet();

  await channel.host.kill();
  channel.write('task stopped');
  await channel.host.start();
  await channel.hears('Done: task cut', 'Done: task outage', 'Done: task stopped');
  await channel.reaches({ working: 0, waitingToSend: 0, unresolved: [] });
  expect(channel.host.model.requests).toHaveLength(3);
});
