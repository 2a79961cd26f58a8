/** One prompt in the chat: its cards one after another, and then the reply to the host. */
import type { Answer, Prompt } from '@dsh-tack/host';
import { approvalCard } from './approval-card.ts';
import type { Card, Decision } from './card.ts';
import { questionCard } from './question-card.ts';
import type { Ticket } from './tickets.ts';
import { summaryOf } from './words.ts';

/** `ended` gives the words for any other ending. The result is whether the chat's reply was the one that counted. */
export async function ask(
  prompt: Prompt,
  ended: Promise<string>,
  show: (card: Card) => Promise<Ticket>,
): Promise<boolean> {
  const count = prompt.kind === 'approval' ? 1 : prompt.questions.length;
  const decisions: Decision[] = [];
  for (const card of cardsOf(prompt)) {
    const ticket = await show(card);
    const decision = await Promise.race([ended, ticket.decision]);
    if (typeof decision === 'string') {
      ticket.close(decision);
      return false;
    }
    decisions.push(decision);
    const isFinal = decision.kind !== 'answer' || decisions.length === count;
    const counts = !isFinal || (await reply(prompt, decisions));
    ticket.close(counts ? summaryOf(decision) : await ended);
    if (isFinal) return counts;
  }
  return false;
}

/** Each is made when its turn comes. */
function* cardsOf(prompt: Prompt): Generator<Card> {
  if (prompt.kind === 'approval') yield approvalCard(prompt);
  else
    for (const [index, question] of prompt.questions.entries())
      yield questionCard(question, index, prompt.questions);
}

function reply(prompt: Prompt, decisions: readonly Decision[]): Promise<boolean> {
  if (prompt.kind === 'approval') return decisions[0]?.kind === 'allow' ? prompt.allow() : prompt.refuse();
  const answers = prompt.questions.flatMap(({ id }, index): Answer[] => {
    const decision = decisions[index];
    if (decision?.kind !== 'answer') return [];
    const { selected, custom } = decision;
    return [{ id, selected: [...selected], ...(custom !== undefined && { custom }) }];
  });
  return answers.length === prompt.questions.length ? prompt.answer(answers) : prompt.refuse();
}
