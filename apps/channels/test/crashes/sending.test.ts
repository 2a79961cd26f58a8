/** Crash points between the end of a turn and the last part of its reply. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { answerOf, marksIn } from '@dsh-tack/testkit/chats';
import { answered, cutOff, interrupted, statesOf, UNCERTAIN } from './scene.ts';
import { useStage } from './stage.ts';

// With full access, a file is sent without an approval.
const together = useStage({ permissionPreset: 'danger-full-access' });

const sending = ({ outbox }) => outbox[0]?.state === 'sending';

/** Keeps the parts of each bot's reply, as they were split before the crash. */
async function crashWithParts(scene, check) {
  const parts = new Map();
  await scene.crash(({ bot, outbox }) => {
    expect(outbox.length).toBeGreaterThan(1);
    check(statesOf(outbox), scene.textsOf(bot));
    parts.set(bot, 1 + outbox.length);
  });
  return (bot) => Array(parts.get(bot)).fill(expect.stringContaining('done-long'));
}

const showsWholeAnswerOnce = (scene) => (bot, nameOf) =>
  expect(marksIn(scene.textsOf(bot).join('\n'))).toEqual(
    marksIn(`${answerOf(nameOf('long'))} ${answerOf(nameOf('next'))}`),
  );

together('around the writes of a reply', {
  '14. turn/end not flushed': async (scene) => {
    const holdsAnswer = (events) => events.some(({ type }) => type === 'assistant/message');
    scene.setTrap({ hangLog: holdsAnswer });
    await scene.write();
    await scene.trapped();
    await scene.host.evaluate(
      (ctx, ids) => Promise.all(ids.map((id) => ctx.agents.get(id).whenIdle())),
      scene.sessionIds,
    );
    await scene.crash(({ outbox, eventsFrom }) => {
      expect(outbox).toEqual([]);
      expect(eventsFrom()).not.toContain('turn/end');
    });
    await scene.revive();
    await scene.endsWith(cutOff);
  },

  '15. flushed, no delivery stored': async (scene) => {
    scene.setTrap({ hangBefore: ({ outbox }) => outbox.length > 0 });
    await scene.write('tool');
    await scene.trapped();
    await scene.crash(({ receipts, outbox, eventsFrom }) => {
      expect([receipts.length, outbox]).toEqual([1, []]);
      expect(eventsFrom('tool')).toContain('turn/end');
    });
    await scene.revive();
    await scene.endsWith((nameOf) => ({ runs: [1], toolRuns: 1, chat: [answerOf(nameOf('tool'))] }));
  },

  '16. pending': async (scene) => {
    scene.setTrap({ hangAfter: ({ outbox }) => outbox.length > 0 });
    await scene.write();
    await scene.trapped();
    await scene.crash(({ receipts, outbox }) =>
      expect(statesOf([...receipts, ...outbox])).toEqual(['pending']),
    );
    await scene.revive();
    await scene.endsWith(answered);
  },

  '17. sending, request not out': async (scene) => {
    scene.setTrap({ hangAfter: sending });
    await scene.write();
    await scene.trapped();
    await scene.crash(({ bot, outbox }) =>
      expect([statesOf(outbox), scene.textsOf(bot)]).toEqual([['sending'], []]),
    );
    await scene.revive();
    await scene.endsWith((nameOf, { isKeyed }) =>
      isKeyed ? answered(nameOf) : { runs: [1], chat: [UNCERTAIN], unresolved: ['uncertain'] },
    );

    await scene.each(
      (bot) => bot.isKeyed || bot.rig.write({ text: /\/retry \w+/.exec(scene.textsOf(bot)[0])[0] }),
    );
    await scene.fleet.settle();
    await scene.each((bot, nameOf) =>
      expect(scene.textsOf(bot).filter((text) => text === answerOf(nameOf()))).toHaveLength(1),
    );
  },

  '19. between parts': async (scene) => {
    scene.setTrap({ hangAfter: (next, last) => next.outbox.length < last.outbox.length });
    await scene.write('long');
    await scene.trapped();
    const partsOf = await crashWithParts(scene, (states, shown) =>
      expect([new Set(states), shown.length]).toEqual([new Set(['pending']), 1]),
    );
    await scene.revive();
    await scene.endsWith((_nameOf, bot) => ({ runs: [1], chat: partsOf(bot) }));
    await scene.each(showsWholeAnswerOnce(scene));
  },
});

together('while the platform has yet to answer', {
  '18. platform accepted, sent not stored': async (scene) => {
    await scene.each(({ rig }) => (rig.onSend = () => 'then-hang'));
    await scene.write();
    await scene.until((bot, nameOf) => expect(scene.textsOf(bot)).toEqual([answerOf(nameOf())]));
    await scene.crash(({ outbox }) => expect(statesOf(outbox)).toEqual(['sending']));
    await scene.revive();
    await scene.endsWith((nameOf, { isKeyed }) =>
      isKeyed
        ? answered(nameOf)
        : { runs: [1], chat: [answerOf(nameOf()), UNCERTAIN], unresolved: ['uncertain'] },
    );
  },

  '18. in the middle of a long reply, whose later parts still arrive': async (scene) => {
    await scene.each(
      (bot) => (bot.rig.onSend = () => (scene.textsOf(bot).length === 1 ? 'then-hang' : undefined)),
    );
    await scene.write('long');
    await scene.until((bot) => expect(scene.textsOf(bot)).toHaveLength(2));
    const partsOf = await crashWithParts(scene, ([first]) => expect(first).toBe('sending'));
    await scene.revive();
    await scene.endsWith((_nameOf, bot) =>
      bot.isKeyed
        ? { runs: [1], chat: partsOf(bot) }
        : { runs: [1], chat: [...partsOf(bot), UNCERTAIN], unresolved: ['uncertain'] },
    );
    await scene.each(showsWholeAnswerOnce(scene));
  },

  // Telegram and Discord take the bytes and the message in one request. A file is never sent again, even under a key.
  '20. media uploaded, not sent': async (scene) => {
    await writeFile(join(scene.host.workspace, 'report.txt'), 'Sales rose by a third.');
    scene.answerWith(() => ({
      toolCalls: [{ name: 'channel_send_media', arguments: { path: 'report.txt' } }],
    }));
    const asked = new Set();
    await scene.each((bot) => {
      bot.rig.onSend = () => {
        asked.add(bot);
        return 'hang';
      };
    });
    await scene.write();
    await scene.until((bot) => expect(asked.has(bot)).toBe(true));
    await scene.crash(({ outbox }) => expect(outbox).toMatchObject([{ kind: 'file', state: 'sending' }]));
    await scene.revive();
    await scene.endsWith((nameOf) => ({
      runs: [1],
      chat: [expect.stringContaining('“report.txt” may not have reached you'), interrupted(nameOf())],
      unresolved: ['interrupted', 'uncertain'],
    }));
  },
});

/** A failed write restarts the binding. Without replay, Weixin would lose a message that met the old run's last poll. */
async function recover(scene) {
  scene.mend();
  await scene.fleet.everyStatus(({ state, waitingToSend }) => state === 'running' && waitingToSend === 0);
  await scene.revive();
}

together('when one write fails', {
  '17. with a failing storage write': async (scene) => {
    scene.setTrap({ fail: sending });
    await scene.write();
    await scene.trapped();
    await scene.fleet.everyStatus(({ lastProblem }) => lastProblem?.code === 'not-saved');
    await scene.each((bot) => expect(scene.textsOf(bot)).toEqual([]));
    await recover(scene);
    await scene.endsWith(answered);
  },

  '18. with a failing storage write, which puts no reply in doubt': async (scene) => {
    scene.setTrap({ fail: (next, last) => last.outbox[0]?.state === 'sending' && next.outbox.length === 0 });
    await scene.write();
    await scene.trapped();
    await recover(scene);
    await scene.endsWith(answered);
  },
});
