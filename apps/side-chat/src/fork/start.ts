/** What a chat starts from, for each choice of history. */
import { presetIdOf, type SessionLog } from '@dsh-tack/host';
import type { History } from '../transcript/state.ts';
import { boundaryText, digestBoundaryText } from './boundary.ts';
import { digestOf, lastTurns } from './digest.ts';
import { seedOf } from './seed.ts';

export interface Start extends SessionLog {
  readonly boundary: string;
}

export function startOf({ header, events }: SessionLog, history: History, recentTurns: number): Start {
  if (history === 'all') {
    const seed = seedOf(events);
    return { header, events: seed.events, boundary: boundaryText(seed.inProgress) };
  }
  // With no copy of the log, only the header can tell of a preset that main chose later.
  const agentPreset = presetIdOf({ header, events });
  return {
    header: agentPreset === undefined ? header : { ...header, agentPreset },
    events: [],
    boundary: digestBoundaryText(history === 'recent' ? digestOf(lastTurns(events, recentTurns)) : ''),
  };
}
