/** What becomes of a receipt, given what the log says of its message and that nothing more will happen to it. */
import type { TurnEndReason } from '@deepseek-ai/dsh-session';
import { clip, NOTICES } from '../delivery/notices.ts';
import { queueReply } from '../delivery/outbox.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import type { Connection } from '../platforms/platform.ts';
import { plain, type RichText } from '../rendering/rich-text.ts';
import type { Fate, Turn } from './fates.ts';
import { setAside, settle } from './receipts.ts';

/** About twenty-five full messages. */
const MAX_ANSWER_LENGTH = 100_000;

type LayOut = Connection['layOut'];

export function settlementOf(
  receipts: readonly Receipt[],
  fates: ReadonlyMap<string, Fate>,
  layOut: LayOut,
): Change {
  return together(
    ...receipts.flatMap((receipt) => {
      const fate = fates.get(receipt.id);
      return fate ? verdictOf(receipt, fate, layOut) : [];
    }),
  );
}

function verdictOf(receipt: Receipt, fate: Fate, layOut: LayOut): Change | [] {
  if (fate.stage === 'absent') {
    // A recorded message was never confirmed, so the platform offers it again. An admitted one has lost its log.
    return receipt.state === 'recorded' ? [] : setAside(receipt, 'interrupted');
  }
  if (fate.stage !== 'claimed') return setAside(receipt, 'held');

  const { turn } = fate;
  const contents = turn.ownerId === receipt.id ? replyOf(turn, layOut) : [];
  const reply = queueReply(receipt.id, receipt.chat, contents);
  return wasCutOff(turn.ending) ? setAside(receipt, 'interrupted', reply) : settle(receipt, reply);
}

function wasCutOff(ending: TurnEndReason | undefined): boolean {
  if (ending?.kind === 'aborted') return ending.reason.kind !== 'user';
  return ending === undefined || ending.kind === 'interrupted';
}

function replyOf({ answers, aside, ending }: Turn, layOut: LayOut): RichText[] {
  const said = answers.length === 0 && ending?.kind === 'completed' && aside !== '' ? [aside] : answers;
  const remarks = [
    said.some(({ length }) => length > MAX_ANSWER_LENGTH) ? NOTICES.tooLong : undefined,
    ending && !wasCutOff(ending) ? remarkOn(ending, said.length > 0) : undefined,
  ];
  return [
    ...said.flatMap((answer) => layOut(clip(answer, MAX_ANSWER_LENGTH))),
    ...remarks.filter((remark) => remark !== undefined).map(plain),
  ];
}

function remarkOn(ending: TurnEndReason, hasAnswer: boolean): string | undefined {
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
