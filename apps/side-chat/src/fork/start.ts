/** What a chat starts from, for each choice of history. */
import type { ToolSchema } from '@deepseek-ai/dsh-llm';
import { presetIdOf, type SessionLog } from '@dsh-tack/host';
import type { History } from '../transcript/state.ts';
import { boundaryText, digestBoundaryText } from './boundary.ts';
import { digestOf, lastTurns } from './digest.ts';
import { toolsOfLastRequest } from './main-only-tools.ts';
import { seedOf } from './seed.ts';

export interface Start extends SessionLog {
  readonly boundary: string;
  /** Those of main's last request. */
  readonly tools: readonly ToolSchema[] | undefined;
}

export function startOf({ header, events }: SessionLog, history: History, recentTurns: number): Start {
  const tools = toolsOfLastRequest(events);
  if (history === 'all') {
    const seed = seedOf(events);
    return { header, events: seed.events, tools, boundary: boundaryText(seed.inProgress) };
  }
  // With no copy of the log, only the header can tell of a preset that main chose later.
  const agentPreset = presetIdOf({ header, events });
  return {
    header: agentPreset === undefined ? header : { ...header, agentPreset },
    events: [],
    tools,
    boundary: digestBoundaryText(history === 'recent' ? digestOf(lastTurns(events, recentTurns)) : ''),
  };
}
