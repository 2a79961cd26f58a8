/** Crash points between a message's arrival and the platform's leave to forget it, and during the start after a crash. */
import { expect } from '@jest/globals';
import { answerOf } from '@dsh-tack/testkit/chats';
import { never } from '../channel.ts';
import { answered, cutOff, held, interrupted, NO_REPLAY, statesOf } from './scene.ts';
import { useStage } from './stage.ts';

const together = useStage();

const recording = ({ receipts }) => receipts[0]?.state === 'recorded';
const admitting = ({ receipts }) => receipts[0]?.state === 'admitted';

const firstCutOffSecondAnswered = (nameOf) => ({
  runs: [1, 1],
  chat: [interrupted(nameOf('one')), answerOf(nameOf('two'))],
  unresolved: ['interrupted'],
});

/**
 * Gives each bot's cursor from before the task.
 * On iMessage only a catch-up moves the cursor, so there the task is written while the line is down.
 */
async function writeAheadOfCursor(scene) {
  const cursors = new Map();
  await scene.each(async (bot) => cursors.set(bot, (await scene.fleet.ledgerOf(bot)).cursor));
  const { rig } = scene.fleet.bots.find(({ kind }) => kind === 'imessage');
  await rig.goDown();
  await scene.write();
  await rig.comeBack();
  return cursors;
}

const movingCursor = (next, last) =>
  last.receipts.length > 0 && JSON.stringify(next.cursor) !== JSON.stringify(last.cursor);

together('before a task is admitted', {
  '1. input received, nothing stored': async (scene) => {
    scene.setTrap({ hangBefore: ({ receipts }) => receipts.length > 0 });
    await scene.write();
    await scene.trapped();
    await scene.crash(({ receipts, eventsFrom }) => expect([receipts, eventsFrom()]).toEqual([[], []]));
    await scene.revive();
    // No client can get back a message that was handed out once and never stored.
    await scene.endsWith((nameOf, { kind }) =>
      kind === NO_REPLAY ? { runs: [0], chat: [] } : answered(nameOf),
    );
  },

  // A session is created before its id is stored, so the gap between the two is the other way round.
  '2. agent created, session id not stored': async (scene) => {
    scene.setTrap({ hangBefore: (next, last) => next.sessions.length > last.sessions.length });
    await scene.write('one', { chat: 1 });
    await scene.trapped();
    await scene.crash(({ receipts, sessions, logs }) => {
      expect(statesOf(receipts)).toEqual(['queued']);
      expect(logs.filter(({ path }) => path.includes(sessions[0].scopeKey))).toHaveLength(
        sessions.length + 1,
      );
    });
    await scene.revive([0, 1]);
    await scene.endsWith(answered);
  },

  // The message is stored whole, so in 3 and 4 it is queued again whether or not the platform still offers it.
  '3. recorded, not submitted': async (scene) => {
    scene.setTrap({ hangAfter: recording });
    await scene.write();
    await scene.trapped();
    await scene.crash(({ receipts, eventsFrom }) =>
      expect([statesOf(receipts), eventsFrom()]).toEqual([['recorded'], []]),
    );
    await scene.revive();
    await scene.endsWith(answered);
  },

  '4. submitted, not flushed': async (scene) => {
    scene.setTrap({ hangLog: (events) => events.some(({ type }) => type === 'agent/inbox/spliced') });
    await scene.write();
    await scene.trapped();
    await scene.crash(({ receipts, eventsFrom }) =>
      expect([statesOf(receipts), eventsFrom()]).toEqual([['recorded'], []]),
    );
    await scene.revive();
    await scene.endsWith(answered);
  },

  '5. flushed, not admitted': async (scene) => {
    scene.answerWith(never);
    scene.setTrap({ hangBefore: admitting });
    await scene.write();
    await Promise.all([scene.trapped(), scene.modelHas()]);
    await scene.crash(({ receipts, eventsFrom }) => {
      expect(statesOf(receipts)).toEqual(['recorded']);
      expect(eventsFrom()).toContain('turn/start');
    });
    await scene.revive();
    await scene.endsWith(cutOff);
  },
});

together('after that, and in the start after a crash', {
  '6. admitted, cursor not stored': async (scene) => {
    scene.answerWith(never);
    scene.setTrap({ hangAfter: admitting });
    const cursors = await writeAheadOfCursor(scene);
    await Promise.all([scene.trapped(), scene.modelHas()]);
    await scene.crash(({ bot, receipts, cursor }) => {
      expect([statesOf(receipts), cursor]).toEqual([['admitted'], cursors.get(bot)]);
    });
    await scene.revive();
    await scene.endsWith(cutOff);
  },

  // Telegram keeps its cursor itself, so it stores none to be caught. H1 has its unconfirmed update.
  '7. cursor stored, not yet confirmed to the platform': async (scene) => {
    scene.answerWith(never);
    scene.setTrap({ hangAfter: movingCursor });
    const cursors = await writeAheadOfCursor(scene);
    await Promise.all([scene.trapped(scene.fleet.bots.length - 1), scene.modelHas()]);
    await scene.stored({ receipts: [{ state: 'admitted' }] });
    await scene.crash(({ bot, cursor }) => {
      if (bot.kind !== 'telegram') expect(cursor).not.toEqual(cursors.get(bot));
    });
    await scene.revive();
    await scene.endsWith(cutOff);
  },

  '8. halfway through a batch': async (scene) => {
    await scene.crash();
    scene.answerWith(never);
    await scene.write('one');
    await scene.write('two');
    await scene.bootInto({ hangAfter: admitting });
    await scene.modelHas('one');
    await scene.crash(({ receipts, eventsFrom }) => {
      expect([statesOf(receipts), eventsFrom('two')]).toEqual([['admitted', 'queued'], []]);
    });
    await scene.revive();
    await scene.endsWith(firstCutOffSecondAnswered);
  },

  '21. during recovery itself': async (scene) => {
    scene.answerWith(never);
    await scene.write('one');
    await scene.modelHas('one');
    await scene.write('two');
    await scene.stored({ receipts: [{ state: 'admitted' }, { state: 'admitted' }] });
    await scene.crash(({ eventsFrom }) => expect(eventsFrom()).not.toContain('turn/end'));

    const settingAside = ({ receipts }) => receipts[0]?.state === 'interrupted';
    await scene.bootInto({ hangBefore: settingAside });
    await scene.crash(({ receipts, eventsFrom }) => {
      expect(statesOf(receipts)).toEqual(['admitted', 'admitted']);
      expect(eventsFrom()).toContain('turn/end');
    });
    await scene.bootInto({ hangAfter: settingAside });
    await scene.crash(({ receipts, outbox }) => {
      expect(statesOf([...receipts, ...outbox])).toEqual(['interrupted', 'held', 'pending', 'pending']);
    });

    await scene.revive();
    await scene.endsWith((nameOf) => ({
      runs: [1, 0],
      chat: [interrupted(nameOf('one')), held(nameOf('two'))],
      unresolved: ['held', 'interrupted'],
    }));
  },

  '22. during catch-up': async (scene) => {
    await scene.fleet.settle([1]);
    await scene.crash();
    scene.answerWith(never);
    await scene.write('one', { chat: 1 });
    // More than any platform gives in one page.
    await scene.each(({ rig }) => {
      for (let count = 0; count < 120; count += 1)
        rig.write({ text: 'Chatter', chat: 1, fromStranger: true });
    });
    await scene.write('two', { chat: 1 });
    await scene.bootInto({ hangAfter: admitting });
    await scene.modelHas('one');
    await scene.crash(({ receipts }) => expect(statesOf(receipts)).toEqual(['admitted']));
    await scene.revive([0, 1]);
    await scene.endsWith((nameOf, { kind }) =>
      kind === NO_REPLAY ? { ...cutOff(nameOf), runs: [1, 0] } : firstCutOffSecondAnswered(nameOf),
    );
  },
});

together('on a full disk', {
  '3. with a failing storage write': async (scene) => {
    const disk = scene.host.breakDisk({ path: 'storages/', effect: 'full' });
    const requests = scene.host.model.requests.length;
    await scene.write();
    await scene.fleet.everyStatus(({ problem }) => problem?.code === 'not-saved');
    expect(scene.host.model.requests).toHaveLength(requests);

    disk.mend();
    await scene.revive();
    await scene.endsWith(answered);
  },
});

together('when one write fails', {
  '6. with a failing storage write': async (scene) => {
    scene.answerWith(never);
    scene.setTrap({
      fail: `(next, last, key) => (key.startsWith('telegram') ? ${admitting} : ${movingCursor})(next, last)`,
    });
    await writeAheadOfCursor(scene);
    await scene.trapped();
    await scene.fleet.everyStatus(({ lastProblem }) => lastProblem?.code === 'not-saved');
    await scene.revive();
    // The failure ends the turn, which may not have reached the model yet.
    await scene.endsWith((nameOf) => ({ ...cutOff(nameOf), runs: [Math.min(1, scene.runsOf(nameOf()))] }));
  },
});
