/** What a chat is told of a turn that has ended. */
import type { TurnEndReason } from '@deepseek-ai/dsh-session';
import { scrubKnown } from '@dsh-tack/credentials';
import { clip } from '@dsh-tack/text';
import { NOTICES } from '../delivery/notices.ts';
import type { Typesetter } from '../platforms/platform.ts';
import { plain, type RichText } from '../rendering/rich-text.ts';
import type { Turn } from './fates.ts';

/** About twenty-five full messages. */
const MAX_ANSWER_LENGTH = 100_000;

export type LayOut = Typesetter['layOut'];

export function wasCutOff({ ending }: Turn): boolean {
  if (ending?.kind === 'aborted') return ending.reason.kind !== 'user';
  return ending === undefined || ending.kind === 'interrupted';
}

export async function answersOf({ answers, aside, ending }: Turn, layOut: LayOut): Promise<RichText[]> {
  const said = answers.length === 0 && ending?.kind === 'completed' && aside !== '' ? [aside] : answers;
  const isTooLong = said.some(({ length }) => length > MAX_ANSWER_LENGTH);
  const laidOut = await Promise.all(
    said.map((answer) => layOut(clip(scrubKnown(answer), MAX_ANSWER_LENGTH))),
  );
  return [...laidOut.flat(), ...(isTooLong ? [plain(NOTICES.tooLong)] : [])];
}

/** For the end of a task that a person gave. */
export function remarkOn(ending: TurnEndReason, hasAnswer: boolean): string | undefined {
  switch (ending.kind) {
    case 'error':
      return NOTICES.error(ending.error.message);
    case 'aborted':
      return NOTICES.stoppedInPage;
    case 'blocked':
      return NOTICES.blocked;
    case 'max-tokens':
      return NOTICES.cutShort;
    default:
      return hasAnswer ? undefined : NOTICES.noAnswer;
  }
}

/** For the end of a turn that nobody waits for. Silence, or a stop at a person's word, needs no remark. */
export function remarkOnUnprompted(turn: Turn): string | undefined {
  if (wasCutOff(turn)) return NOTICES.backgroundInterrupted;
  if (turn.ending?.kind === 'error') return NOTICES.backgroundError(turn.ending.error.message);
  return turn.ending && turn.ending.kind !== 'aborted' ? remarkOn(turn.ending, true) : undefined;
}
