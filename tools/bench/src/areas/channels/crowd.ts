/** Fifty chats, of which one is stuck in its model call and in a send at once. The others must not notice. */
import { startRig } from '@dsh-tack/stand-ins/telegram';
import { sideBySide, timed, type Area, type Sample } from '../../measurement.ts';
import { BoundHost } from './bound-host.ts';

const OTHERS = 49;
const QUICK_OTHERS = 19;

/** No delay, but for the noise between two such rounds. */
const TARGET = 1.25;

export const crowd: Area = async ({ quick }) => {
  const count = quick ? QUICK_OTHERS : OTHERS;
  const bound = await BoundHost.start(startRig);
  const { host, rig } = bound;
  const others = timed(() => bound.round(count));
  const rested = (sample: Sample) => async () => {
    const elapsed = await sample();
    await bound.until({ working: 0, waitingToSend: 0 });
    return elapsed;
  };

  const besideSlowChat: Sample = async () => {
    const release = Promise.withResolvers<undefined>();
    const isSending = Promise.withResolvers<undefined>();
    const isThinking = Promise.withResolvers<undefined>();
    rig.onSend = () => (isSending.resolve(undefined), release.promise);
    rig.write({ text: 'Hurry', chat: count });
    await isSending.promise;
    rig.onSend = () => undefined;
    host.model.script = ({ prompt }) => {
      if (!prompt.includes('Linger')) return 'OK';
      isThinking.resolve(undefined);
      return release.promise.then(() => 'OK');
    };
    rig.write({ text: 'Linger', chat: count });
    await isThinking.promise;
    return others().finally(() => release.resolve(undefined));
  };

  const figures = await sideBySide(quick ? 5 : 20, {
    ours: rested(besideSlowChat),
    baseline: rested(others),
  });
  await host.stop();
  return [
    {
      name: `${count} replies beside a stuck chat, against the same without it`,
      ...figures,
      unit: 'ms',
      target: TARGET,
    },
  ];
};
