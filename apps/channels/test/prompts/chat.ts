/** Prompts without a host or a platform: real Cordis waterfalls on one side, and a list of messages on the other. */
import { Context } from '@deepseek-ai/cordis';
import { expect } from '@jest/globals';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { LedgerFile } from '../../src/ledger/ledger-file.ts';
import { emptyLedger } from '../../src/ledger/ledger.ts';
import { Prompts } from '../../src/prompts/prompts.ts';
import { renderMarkdown } from '../../src/rendering/markdown.ts';
import { split } from '../../src/rendering/split.ts';
import { codeIn } from './scripts.ts';

export const CHAT = { id: 'chat' };

export function openChat({ buttons = 5, resendWindowMs = 0, turn: given = { senderId: 'ann' } } = {}) {
  const ctx = new Context();
  const run = new AbortController();
  const turnEnd = new AbortController();
  const turn = { ...given, ended: turnEnd.signal };
  const events = [];
  const agent = { ctx, session: { id: 'session', snapshotEvents: () => events } };
  const ledger = new LedgerFile(emptyLedger(0), async () => undefined);
  const fit = (content) => split(content, { length: 2000, spans: 100 });
  /** `results` are given to the next sends, and `attempts` has every send. */
  const state = { owners: ['ann', 'bob'], pauses: 0, results: [], attempts: [], shown: [], failedEdits: 0 };

  const connection = {
    fit,
    layOut: (markdown) => fit(renderMarkdown(markdown)),
    resendWindowMs,
    send: async (to, message) => {
      state.attempts.push({ to, ...message });
      const result = (await state.results.shift()) ?? { outcome: 'sent' };
      if (result.outcome !== 'sent') return result;
      return {
        ...result,
        messageId: String(state.shown.push({ ...message.content, buttons: message.buttons }) - 1),
      };
    },
    ...(buttons > 0 && {
      buttons: {
        limit: buttons,
        retire: async (_to, id, content) => {
          if (state.failedEdits-- > 0) throw new Error('Not now.');
          state.shown[id] = content;
        },
      },
    }),
  };
  const owners = () => state.owners ?? JSON.parse('not valid');
  const channel = { ctx, connection, ledger, owners, destinations: () => [], signal: run.signal };
  const prompts = new Prompts(channel);
  const pauseTyping = () => (state.pauses++, () => state.pauses--);
  const leave = prompts.attend({ channel, chat: CHAT, agent, turn: () => turn, pauseTyping });
  afterTest(async () => {
    run.abort();
    leave();
    await prompts.close();
    await ctx.fiber.dispose();
  });

  const nobody = () => Promise.reject(Object.assign(new Error('Nobody to ask.'), { code: 'NO_PROVIDER' }));
  return Object.assign(state, {
    ledger,
    endTurn: () => turnEnd.abort(),
    /** Gives the outcome. */
    approve: (args, more = {}) => {
      const callId = crypto.randomUUID();
      events.push({ type: 'tool/call', data: { callId, arguments: JSON.stringify(args) } });
      return ctx.waterfall('approval/request', { agent, toolName: 'bash', callId, ...more }, nobody);
    },
    /** Gives the answers, or the code of the error. */
    question: (questions, more = {}) =>
      ctx.waterfall('user-questions/request', { agent, questions, ...more }, nobody).then(
        ({ answers }) => answers,
        ({ code }) => code,
      ),
    /** Waits until the chat has been shown this many codes, and gives the last. */
    code: (count = 1) =>
      eventually(() => {
        const codes = new Set(state.attempts.flatMap(({ content }) => content.text.match(/Z\d{5}/) ?? []));
        expect(codes.size).toBe(count);
        return codeIn(state.shown.at(-1).text);
      }),
    notices: () => ledger.current.outbox.map(({ content }) => content.text),
    /** Gives `task`, `taken`, or the notice that the message earned. */
    write: async (text, more = {}) => {
      const answer = prompts.answerIn({
        chat: CHAT,
        senderId: 'ann',
        sentAt: Date.now(),
        text,
        attachments: [],
        ...more,
      });
      if (answer === undefined) return 'task';
      await ledger.update((current) => ({ ...current, outbox: [] }));
      answer();
      await ledger.update();
      return ledger.current.outbox[0]?.content.text ?? 'taken';
    },
    /** Presses the newest button with this label. Gives the bot's answer. */
    tap: (label, more = {}) =>
      new Promise((resolve) => {
        const { data } = state.attempts
          .flatMap(({ buttons = [] }) => buttons)
          .findLast((button) => button.label === label);
        prompts.tapped({
          chat: CHAT,
          senderId: 'ann',
          data,
          acknowledge: async (text) => resolve(text),
          ...more,
        });
      }),
  });
}
