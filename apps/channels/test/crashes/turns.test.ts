/** Crash points while a turn runs, each with a kill and with a clean stop. */
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { TOOL_LOG, toolRunsIn, freshTasksOf } from '@dsh-tack/testkit/chats';
import { bash, halfAnAnswer, never } from '../channel.ts';
import { codeIn, escalated } from '../prompts/scripts.ts';
import { cutOff, held, interrupted } from './scene.ts';
import { useStage } from './stage.ts';

const together = useStage();

const noteRun = (request) => `echo ${freshTasksOf(request)[0]} >> ${TOOL_LOG}`;

for (const end of ['kill', 'stop']) {
  together(`with a ${end}`, {
    '9. steer pending': async (scene) => {
      scene.answerWith(never);
      await scene.write('one');
      await scene.modelHas('one');
      await scene.write('two');
      await scene.stored({ receipts: [{ state: 'admitted' }, { state: 'admitted' }] });
      await scene.crash(({ eventsFrom }) => {
        expect(eventsFrom('two')).toContain('agent/inbox/spliced');
        expect(eventsFrom('two')).not.toContain('user/message');
      }, end);
      await scene.revive();
      await scene.endsWith((nameOf, bot) => {
        const notices = [interrupted(nameOf('one')), held(nameOf('two'))];
        // A clean stop withdraws the waiting task before it ends the turn.
        const isHeldFirst = scene.textsOf(bot)[0].includes('was not run');
        return {
          runs: [1, 0],
          chat: isHeldFirst ? notices.toReversed() : notices,
          unresolved: ['held', 'interrupted'],
        };
      });
    },

    '10. followup queued behind a web turn': async (scene) => {
      scene.answerWith(never);
      await scene.each(async (bot, nameOf) => {
        const [{ sessionId }] = (await scene.fleet.ledgerOf(bot)).sessions;
        const content = [{ type: 'text', text: `task ${nameOf('web')}` }];
        await scene.host.rpc('session.prompt', { sessionId, mode: 'queue', content });
      });
      await scene.modelHas('web');
      await scene.write();
      await scene.stored({ receipts: [{ state: 'admitted' }] });
      await scene.crash(({ eventsFrom }) => {
        expect(eventsFrom()).toContain('agent/inbox/spliced');
        expect(eventsFrom()).not.toContain('turn/start');
      }, end);
      await scene.revive();
      await scene.endsWith((nameOf) => ({ runs: [0], chat: [held(nameOf())], unresolved: ['held'] }));
    },

    // Of these chats, Discord's alone has previews that are messages. Those of a Telegram group are tested apart.
    '11. model streaming, preview visible': async (scene) => {
      scene.answerWith(halfAnAnswer);
      await scene.write();
      await scene.modelHas();
      await scene.until(async (bot) => {
        const previews = bot.kind === 'discord' ? [expect.stringContaining('Half an answer')] : [];
        expect(scene.textsOf(bot)).toEqual(previews);
        expect((await scene.fleet.ledgerOf(bot)).previews).toHaveLength(previews.length);
      });
      await scene.crash(({ eventsFrom }) => expect(eventsFrom()).toContain('turn/start'), end);
      await scene.revive();
      await scene.stored({ previews: [] });
      await scene.endsWith(cutOff);
    },

    '12. tool running': async (scene) => {
      const hold = join(scene.host.workspace, 'hold');
      await writeFile(hold, '');
      scene.answerWith((request) => bash(`${noteRun(request)}; while [ -e hold ]; do sleep 0.2; done`));
      await scene.write();
      await scene.until(async (_bot, nameOf) =>
        expect(await toolRunsIn(scene.host.workspace)).toContain(nameOf()),
      );
      await scene.crash(({ eventsFrom }) => {
        expect(eventsFrom()).toContain('tool/call');
        if (end === 'kill') expect(eventsFrom()).not.toContain('tool/result');
      }, end);
      await rm(hold);
      await scene.revive();
      await scene.endsWith((nameOf) => ({ ...cutOff(nameOf), toolRuns: 1 }));
    },

    '13. approval open, and given after the restart': async (scene) => {
      const card = expect.stringContaining('Allow bash?');
      const late = expect.stringContaining('no longer open');
      scene.answerWith((request) => ({ toolCalls: [escalated(noteRun(request))] }));
      await scene.write();
      await scene.until((bot) => expect(scene.textsOf(bot)).toEqual([card]));
      await scene.crash(({ eventsFrom }) => expect(eventsFrom()).toContain('tool/call'), end);
      await scene.revive();

      await scene.each(async (bot) => {
        if (bot.rig.tap) expect(await bot.rig.tap('Allow')).toEqual(late);
        else bot.rig.write({ text: `yes ${codeIn(scene.textsOf(bot)[0])}` });
      });
      await scene.fleet.settle();
      await scene.endsWith((nameOf, { rig }) => ({
        ...cutOff(nameOf),
        chat: [card, interrupted(nameOf()), ...(rig.tap ? [] : [late])],
      }));
    },
  });
}
