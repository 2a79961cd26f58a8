/** What the four kinds of alert have in common. */
import type { GitHub } from '../api/connector.ts';
import type { Page, Paging } from '../results/paging.ts';
import { firstLine, joined } from '../results/text.ts';
import type { Repository } from '../tools/arguments.ts';

export interface Alert {
  readonly number: number | undefined;
  /** With the reason, for one that is closed. */
  readonly state: string;
  readonly severity: string | undefined;
  readonly title: string;
  /** A file and line, or a package and its manifest. */
  readonly place: string;
}

interface AlertFilter {
  readonly state: 'open' | 'closed';
  readonly ref: string | undefined;
}

export interface Scanner {
  /** As GitHub's settings name it. */
  readonly name: string;
  /** What a token needs to read its alerts. */
  readonly access: string;
  list(repository: Repository, filter: AlertFilter, paging: Paging, github: GitHub): Promise<Page<Alert>>;
  read(repository: Repository, number: number, github: GitHub): Promise<{ alert: Alert; details: string }>;
}

export function stateWith(state: string | null | undefined, reason?: string | null): string {
  return joined(' as ', state, reason);
}

export function placeOf(
  location: { readonly path?: string; readonly start_line?: number } | undefined,
): string {
  return joined(':', location?.path, location?.start_line?.toString());
}

export function renderAlert({ number, state, severity, title, place }: Alert): string {
  const facts = joined(', ', severity, state !== 'open' && state, firstLine(place, 300));
  return (
    joined(' ', number !== undefined && `#${number}`, firstLine(title), facts && `(${facts})`) ||
    'An alert with no details'
  );
}
