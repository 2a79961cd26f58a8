/** What must be alike on every platform: each fault ends in recovery or in a named state. */
import { expect, test } from '@jest/globals';
import { answerOf, doTasks } from '@dsh-tack/testkit/chats';
import { answered, UNCERTAIN } from '../crashes/scene.ts';
import { useSoloStage } from '../crashes/stage.ts';

const play = useSoloStage();

/** Gives how often each bot has tried to send. */
async function failFirstSend(scene, fault) {
  const attempts = new Map();
  await scene.each((bot) => {
    bot.rig.onSend = () => {
      attempts.set(bot, (attempts.get(bot) ?? 0) + 1);
      return attempts.get(bot) === 1 ? fault : undefined;
    };
  });
  return attempts;
}

const inDoubt = (...shown) => ({ runs: [1], chat: [...shown, UNCERTAIN], unresolved: ['uncertain'] });

test.each([
  ['a rate limit delays the reply', 'rate-limit', answered],
  [
    'a 5xx is resent under its key, or else quarantined',
    'server-error',
    (nameOf, { isKeyed }) => (isKeyed ? answered(nameOf) : inDoubt()),
  ],
  [
    'an accepted send whose answer is cut shows once',
    'then-cut',
    (nameOf, { isKeyed }) => (isKeyed ? answered(nameOf) : inDoubt(answerOf(nameOf()))),
  ],
])('%s', (_name, fault, expected) =>
  play(async (scene) => {
    const attempts = await failFirstSend(scene, fault);
    await scene.write();
    await scene.until((bot) => expect(attempts.get(bot)).toBeGreaterThan(1));
    await scene.revive();
    await scene.endsWith(expected);
  }),
);

test('H8: a reply that is ready during an outage waits, and arrives once', () =>
  play(async (scene) => {
    const outage = Promise.withResolvers();
    scene.answerWith((request) => outage.promise.then(() => doTasks(request)));
    await scene.write();
    await scene.modelHas();
    await scene.each(({ rig }) => rig.goDown());
    await scene.fleet.everyStatus(({ problem }) => problem?.code === 'reconnecting');

    outage.resolve();
    await scene.until(async (bot, nameOf) => {
      const { unresolved } = await scene.fleet.statusOf(bot);
      expect(unresolved).toMatchObject([{ state: 'waiting', excerpt: answerOf(nameOf()) }]);
    });
    await scene.each(({ rig }) => rig.comeBack());
    await scene.revive();
    await scene.endsWith(answered);
  }));

test('a bad token is named, and what was written meanwhile is answered after its repair', () =>
  play(async (scene) => {
    const setTokens = (tokenOf) =>
      scene.each(({ credentialRef: ref, rig }) => {
        scene.host.watchSecret(tokenOf(rig));
        return scene.host.call('dsh-channels/secrets/set', { ref, value: tokenOf(rig) });
      });
    await setTokens(({ token }) => `${token.slice(0, -4)}Typo`);
    await scene.fleet.everyStatus(
      ({ state, problem }) => state === 'problem' && problem.code === 'bad-token',
    );
    await scene.write();
    await setTokens(({ token }) => token);
    await scene.revive();
    await scene.endsWith(answered);
  }));

test('a stranger gets no run and no reply, and is named in the health', () =>
  play(async (scene) => {
    await scene.write('one', { fromStranger: true });
    await scene.fleet.everyStatus(({ lastIgnored }) => lastIgnored?.filter === 'owners');
    await scene.endsWith(() => ({ runs: [0], chat: [] }));
  }));
