/** Whose code held the event loop, pass by pass. */
import type { Profiler } from 'node:inspector';
import type { Recording } from './profiler.ts';

export const IMPORTS = 'imports';
export const HOST = 'host';
const NOBODY = 'nobody';

export interface Block {
  /** A plugin's name, `IMPORTS` or `HOST`. */
  readonly owner: string;
  /** When its first sample was taken, in microseconds. */
  readonly at: number;
  readonly ms: number;
}

/** The CPU time between two beats is shared out by the samples between them, so a busy machine adds nothing. */
export function blocksOf({ profile, beats }: Recording): Block[] {
  const samples = samplesOf(profile);
  let next = 0;
  return beats.flatMap(([end, cpu], index) => {
    const first = next;
    while ((samples[next]?.at ?? Infinity) <= end) next += 1;
    const busy = samples.slice(first, next).filter(({ isIdle }) => !isIdle);
    const ms = (cpu - (beats[index - 1]?.[1] ?? cpu)) / 1000;
    return Array.from(
      Map.groupBy(busy, ({ owner }) => owner),
      ([owner, owned]) => ({ owner, at: owned[0]?.at ?? end, ms: (ms * owned.length) / busy.length }),
    ).filter(({ owner }) => owner !== NOBODY);
  });
}

function samplesOf(profile: Profiler.Profile): { at: number; owner: string; isIdle: boolean }[] {
  const owners = new Map<number, string>();
  const names = new Map<number, string>();
  // A node comes before its children, which start with its owner.
  for (const { id, callFrame, children = [] } of profile.nodes) {
    const owner = ownerOf(callFrame.url, owners.get(id) ?? NOBODY);
    for (const node of [id, ...children]) owners.set(node, owner);
    names.set(id, callFrame.functionName);
  }

  let at = profile.startTime;
  let owner = NOBODY;
  return (profile.samples ?? []).map((id, index) => {
    at += profile.timeDeltas?.[index] ?? 0;
    // A collection has no stack, so it falls to whoever it interrupted.
    if (names.get(id) !== '(garbage collector)') owner = owners.get(id) ?? NOBODY;
    return { at, owner, isIdle: names.get(id) === '(idle)' };
  });
}

/** Node's own code and other libraries work for their caller. */
function ownerOf(url: string, caller: string): string {
  if (caller === IMPORTS || url.startsWith('node:internal/modules/')) return IMPORTS;
  const plugin = /\/node_modules\/@dsh-tack\/([^/]+)\/lib\//.exec(url)?.[1];
  return plugin ?? (url.includes('/node_modules/@deepseek-ai/') ? HOST : caller);
}
