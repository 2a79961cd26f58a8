/** Writing to a bound chat, and waiting for what comes of it. */
import assert from 'node:assert/strict';
import type { ChatRig, RigWriting } from '@dsh-tack/stand-ins/chat-rig';
import { eventually, type TestHost, type TestSession } from '@dsh-tack/testkit';
import type { BotStatus } from '@dsh-tack/testkit/chats';
import { sessionWith } from '../../sessions.ts';

/** The last word of each of the model's answers. */
export const END = 'Finished';

export function settled(host: TestHost): Promise<void> {
  return eventually(async () => {
    const statuses = (await host.call('dsh-channels/status')) as BotStatus[];
    const isIdle = ({ state, working, waitingToSend }: BotStatus): boolean =>
      state === 'running' && working + waitingToSend === 0;
    assert.ok(statuses.every(isIdle), JSON.stringify(statuses));
  });
}

/** Gives the chat a new session, and gives one for the floor that is as short. */
export async function startAfresh(host: TestHost, chat: ChatRig): Promise<TestSession> {
  host.model.script = () => END;
  const bare = await sessionWith(host, []);
  await settled(host);
  await say(chat, { text: '/new' }, '');
  await say(chat, { text: 'Hello' }, END);
  return bare;
}

/** Gives the first new message with `words`. */
export function say(chat: ChatRig, writing: RigWriting, words: string): Promise<string> {
  return shownAfter(chat, () => chat.write(writing), words);
}

/** It looks at the stand-in, which costs the host nothing. */
export async function shownAfter(chat: ChatRig, act: () => unknown, words: string): Promise<string> {
  const before = chat.shown().length;
  await act();
  return eventually(() => {
    const texts = chat
      .shown()
      .slice(before)
      .map(({ text }) => text);
    const found = texts.find((text) => text.includes(words));
    assert.ok(found !== undefined, `The chat shows: ${texts.join('\n').slice(-300)}`);
    return found;
  });
}
