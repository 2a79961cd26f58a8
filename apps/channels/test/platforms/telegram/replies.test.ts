import { expect, test } from '@jest/globals';
import { inboundOf } from '../../../src/platforms/telegram/reading/inbound.ts';

const base = { message_id: 1, date: 1, from: { id: 42 }, chat: { id: 42, type: 'private' } };
const checklist = {
  title: 'Release',
  tasks: ['Tag it', 'Publish it'].map((text, id) => ({ id: id + 1, text })),
};
const poll = {
  question: 'Which?',
  options: ['Redis', 'SQLite'].map((text) => ({ persistent_id: text, text })),
};

test.each([
  [{ checklist }, { reply_to_checklist_task_id: 2 }, 'Publish it'],
  [{ poll }, { reply_to_poll_option_id: 'SQLite' }, 'Poll: Which?\n- SQLite'],
])('a reply to one item quotes that item', (original, choice, quote) => {
  const reply = { ...base, ...choice, text: 'do this', reply_to_message: { ...base, ...original } };
  expect(inboundOf(reply, { id: 1, username: 'our_bot' })).toMatchObject({ text: 'do this', quote });
});

test.each(['voice', 'document'])("a reply to the bot's own %s is a plain task", (field) => {
  const ours = { ...base, from: { id: 1 }, [field]: { file_id: 'a', file_size: 40_000_000 } };
  const inbound = inboundOf(
    { ...base, text: 'shorter', reply_to_message: ours },
    { id: 1, username: 'our_bot' },
  );
  expect(inbound).toMatchObject({ text: 'shorter', attachments: [], unusable: undefined });
});
