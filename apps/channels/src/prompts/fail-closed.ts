/** Refuses a prompt that the chat can no longer answer, so that no turn waits for ever. */
import type { Prompt } from '@dsh-tack/host';
import { addresseeOf, type ChatTurn, type Seat } from '../conversations/seat.ts';
import { excerptOf } from '../delivery/notices.ts';
import { isOrphaned } from './authority.ts';
import { tell } from './tell.ts';
import { ENDED_ELSEWHERE, WORDS } from './words.ts';

const LIFETIME_MS = 30 * 60_000;
const OWNER_CHECK_MS = 1000;

/** Resolves when the prompt ends, with the words for an ending that was not the chat's own reply. */
export async function failClosed(prompt: Prompt, seat: Seat, turn: ChatTurn): Promise<string> {
  let refusal: Promise<string | undefined> | undefined;
  const refuse = (why: string): void => {
    refusal ??= prompt.refuse().then((isFirst) => (isFirst ? why : undefined));
  };
  const check = (): void => {
    if (isOrphaned(turn, seat)) refuse(WORDS.noAccess);
    else if (turn.ended.aborted) refuse(WORDS.stopped);
  };
  const expiry = setTimeout(refuse, LIFETIME_MS, WORDS.expired);
  const checks = setInterval(check, OWNER_CHECK_MS);
  turn.ended.addEventListener('abort', check);

  const ending = await prompt.ended;
  clearTimeout(expiry);
  clearInterval(checks);
  turn.ended.removeEventListener('abort', check);

  const why = await refusal;
  if (why === WORDS.expired) tell(seat.channel, addresseeOf(seat, turn), WORDS.expiry(subjectOf(prompt)));
  const isStopped = turn.ended.aborted || seat.channel.signal.aborted;
  return why ?? (isStopped && ending !== 'accepted' ? WORDS.stopped : ENDED_ELSEWHERE[ending]);
}

function subjectOf(prompt: Prompt): string {
  return prompt.kind === 'approval'
    ? `the request to use ${excerptOf(prompt.toolName)}`
    : `the question “${excerptOf(prompt.questions[0]?.question ?? '')}”`;
}
