/** How hosts, moments and evidence are named in a report. */
import type { Pointer } from '../findings/finding.ts';
import { HOSTS } from '../hosts/registry.ts';
import type { Overview } from '../session-analysis/overview.ts';
import { code } from './plain-text.ts';
import type { ReportFinding } from './report.ts';
import type { Words } from './words/index.ts';

/** A review from a newer version may name a host that this one does not know. */
export function hostName(platform: string): string {
  return HOSTS.find(({ id }) => id === platform.toLowerCase())?.name ?? platform;
}

/** The date alone, if the moment is the start of a day. */
export function momentText(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`.replace(' 00:00 UTC', '');
}

export function periodText(
  { since, until }: Pick<Overview['scope'], 'since' | 'until'>,
  words: Words,
): string {
  return words.period(since && momentText(since), until && momentText(until));
}

export function pointerText(pointer: Pointer, words: Words): string {
  if ('path' in pointer)
    return code(pointer.line === null ? pointer.path : `${pointer.path}:${pointer.line}`);
  const session = pointer.session === null ? words.unnamed : code(pointer.session);
  return `${hostName(pointer.platform)} ${session} ${words.line(pointer.line)}`;
}

export function shareOf(
  count: number,
  denominator: number,
  unit: string,
  words: Words,
): ReportFinding['share'] {
  return { ratio: Math.min(1, count / (denominator || 1)), text: words.share(count, denominator, unit) };
}
