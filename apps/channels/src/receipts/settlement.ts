/** What becomes of a receipt, given what the log says of its message and that nothing more will happen to it. */
import { queueReply } from '../delivery/outbox.ts';
import { together, type Change, type Receipt } from '../ledger/ledger.ts';
import { plain } from '../rendering/rich-text.ts';
import type { Fate } from './fates.ts';
import { amend, setAside, settle, whileOpen } from './receipts.ts';
import { answersOf, remarkOn, wasCutOff, type LayOut } from './replies.ts';

type Ending = (
  receipts: readonly Receipt[],
  fates: ReadonlyMap<string, Fate>,
  layOut: LayOut,
) => Promise<Change>;

export const settlementOf = endingBy(verdictOf);

/** For tasks that their chat has stopped. An answer that was whole before that is still sent. */
export const cancellationOf = endingBy(async (receipt, fate, layOut) => {
  const isOwner = fate.stage === 'claimed' && fate.turn.ownerId === receipt.id;
  const answers = isOwner ? await answersOf(fate.turn, layOut) : [];
  return settle(receipt, queueReply(receipt.id, receipt, answers));
});

/** A receipt with no fate is left as it is. */
function endingBy(verdict: typeof verdictOf): Ending {
  return async (receipts, fates, layOut) => {
    const verdicts = receipts.flatMap((receipt) => {
      const fate = fates.get(receipt.id);
      return fate ? [verdict(receipt, fate, layOut)] : [];
    });
    return together(...(await Promise.all(verdicts)));
  };
}

async function verdictOf(receipt: Receipt, fate: Fate, layOut: LayOut): Promise<Change> {
  if (fate.stage === 'absent') {
    // The host writes its log before each model call, so a recorded task never ran. An admitted one has lost its log.
    return receipt.state === 'recorded'
      ? amend(receipt, { state: 'queued' })
      : setAside(receipt, 'interrupted');
  }
  if (fate.stage !== 'claimed') return setAside(receipt, 'held');

  const { turn } = fate;
  const isOwner = turn.ownerId === receipt.id;
  const answers = isOwner ? await answersOf(turn, layOut) : [];
  if (turn.ending === undefined || wasCutOff(turn)) {
    return setAside(receipt, 'interrupted', queueReply(receipt.id, receipt, answers));
  }
  if (!isOwner) return settle(receipt);

  const remark = remarkOn(turn.ending, answers.length > 0);
  const reply = queueReply(receipt.id, receipt, remark ? [...answers, plain(remark)] : answers);
  if (turn.ending.kind !== 'error') return settle(receipt, reply);
  return whileOpen(receipt, reply, amend(receipt, { state: 'errored' }));
}
