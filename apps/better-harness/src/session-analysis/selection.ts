/** Chooses among the sessions in scope, for a user who asks for less than all of them. */

export const SAMPLINGS = ['latest-n', 'stratified'] as const;

export type Selection =
  { readonly sampling: (typeof SAMPLINGS)[number]; readonly limit: number } | { readonly sessionId: string };

export interface Candidate {
  readonly id: string | null;
  readonly startedAt: number;
}

/** Gives the places of the chosen. `stratified` takes the latest of each of `limit` equal stretches. */
export function select(candidates: Iterable<Candidate>, selection: Selection): Set<number> {
  const latestFirst = [...candidates]
    .map((candidate, place) => ({ ...candidate, place }))
    .sort((left, right) => right.startedAt - left.startedAt);
  const isChosen = ({ id }: Candidate, rank: number): boolean => {
    if ('sessionId' in selection) return id === selection.sessionId;
    const { sampling, limit } = selection;
    return sampling === 'latest-n' ? rank < limit : (rank * limit) % latestFirst.length < limit;
  };
  return new Set(latestFirst.filter(isChosen).map(({ place }) => place));
}
