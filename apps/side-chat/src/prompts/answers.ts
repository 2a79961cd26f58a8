/** Brings the user's answers into the one form that the host accepts. */
import { RouteError, type Answer, type Question } from '@dsh-tack/host';

interface Given {
  readonly id: string;
  readonly selected: readonly string[];
  readonly custom?: string | undefined;
}

/** A question that was left out counts as skipped. For a single choice, the user's own words replace the pick. */
export function answersTo(questions: readonly Question[], given: readonly Given[]): Answer[] {
  if (given.some(({ id }) => !questions.some((question) => question.id === id))) throw badAnswer();
  return questions.map(({ id, options = [], multiSelect = false }, index) => {
    // A model can give two questions one id.
    const answer = given[index]?.id === id ? given[index] : given.find((other) => other.id === id);
    const custom = answer?.custom?.trim().toWellFormed() ?? '';
    const selected = custom !== '' && !multiSelect ? [] : [...new Set(answer?.selected)];
    const isOffered = (label: string): boolean => options.some((option) => option.label === label);
    if (!selected.every(isOffered) || (selected.length > 1 && !multiSelect)) throw badAnswer();
    return { id, selected, ...(custom === '' ? {} : { custom }) };
  });
}

export function badAnswer(): RouteError {
  return new RouteError(
    'bad-answer',
    'That reply does not fit what was asked. Reload the page and answer again.',
  );
}
