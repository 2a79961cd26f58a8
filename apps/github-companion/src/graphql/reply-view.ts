/** A GraphQL reply as the model reads it: compact JSON, errors first. */
import { Refusal } from '../api/errors.ts';
import type { GraphReply } from '../api/graphql.ts';
import { viewPassage, type Passage } from '../results/passage.ts';
import { clipped, counted, lines } from '../results/text.ts';

const MAX_REFUSAL_CHARS = 1000;
const DO_NOT_REPEAT = 'Its reply is cut short. Do not send it again: read the rest with a query.';

export function viewReply(
  { data, errors }: GraphReply<object>,
  { isMutation, offset }: { readonly isMutation: boolean; readonly offset: number },
  budget: number,
): Passage {
  // An error further down empties a mutation's reply too, but only after the change has been made.
  const isAllRefused =
    Object.values(data).every((field) => field === null) && errors.every(({ path = [] }) => path.length <= 1);
  if (errors.length > 0 && isAllRefused) {
    const said = [...new Set(errors.map(({ message }) => message))].join(' ');
    const status = errors.every(({ type }) => type === 'NOT_FOUND') ? 404 : 422;
    throw new Refusal(
      errors.some(({ type }) => type === 'FORBIDDEN') ? 403 : status,
      clipped(said, MAX_REFUSAL_CHARS),
    );
  }

  const told = errors.map(({ path, message }) => ({ path: path?.join('.'), message }));
  const json = JSON.stringify(errors.length > 0 ? { errors: told, data } : data);
  const heading = headingOf(isMutation, errors.length);
  if (!isMutation) return viewPassage(heading, json, offset, budget);

  const { text, more } = viewPassage(lines(heading, DO_NOT_REPEAT), json, 0, budget);
  return { heading: lines(heading, more && DO_NOT_REPEAT), text, more: undefined };
}

function headingOf(isMutation: boolean, errorCount: number): string {
  if (errorCount === 0) return isMutation ? 'The mutation was carried out.' : 'Result:';
  const errors = counted(errorCount, 'error');
  return isMutation
    ? `The mutation met ${errors}. A part of it failed only if an error's path is that part's name alone: do not repeat the others.`
    : `Partial result, with ${errors}:`;
}
