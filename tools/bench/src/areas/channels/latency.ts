/** One message to its reply, against the floor in the same host, in a session of the same length. */
import { startRig as discord } from '@dsh-tack/stand-ins/discord';
import { startRig as photon } from '@dsh-tack/stand-ins/photon';
import { startRig as telegram } from '@dsh-tack/stand-ins/telegram';
import { startRig as weixin } from '@dsh-tack/stand-ins/weixin';
import { sideBySide, type Area, type Measurement } from '../../measurement.ts';
import { BoundHost } from './bound-host.ts';
import { floorOf } from './floor.ts';

const TARGET = 1.5;

const PARAGRAPHS = [
  '## Result',
  '- The **total** in `cart.js` now rounds, as [the guide](https://example.com) asks.\n- Its tests pass.',
  'Prices were added as fractions, so some carts were a cent out. '.repeat(4),
  '```js\nreturn Math.round(sum);\n```\n\n',
].join('\n\n');

/** The long reply is the longest that is still one message. */
const PLATFORMS = [
  ['Telegram', telegram, 10],
  ['Discord', discord, 4],
  ['iMessage', photon, 9],
  ['Weixin', weixin, 9],
] as const;

export const latency: Area = async ({ quick }) => {
  const rounds = quick ? 11 : 60;
  const rows: Measurement[] = [];
  const started = await Promise.all(
    PLATFORMS.map(async ([platform, startRig, repeats]) => ({
      platform,
      repeats,
      bound: await BoundHost.start(startRig),
    })),
  );
  for (const { platform, repeats, bound } of started) {
    const floor = await floorOf(bound.host);
    const replies = quick ? [PARAGRAPHS] : [PARAGRAPHS, PARAGRAPHS.repeat(repeats)];
    for (const reply of replies) {
      bound.host.model.script = () => reply;
      const figures = await sideBySide(rounds, { ours: () => bound.exchange(), baseline: floor });
      const name = `${platform}: message to ${reply.length.toLocaleString('en')}-character reply, against the floor`;
      rows.push({ name, ...figures, unit: 'ms', target: TARGET });
    }
    if (bound.rig.shown().length !== replies.length * (rounds + 1))
      throw new Error('A reply was not one message.');
    await bound.host.stop();
  }
  return rows;
};
