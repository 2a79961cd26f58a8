/** A stretch of main's log in words, of bounded size. What people and the model said outranks tool traffic. */
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { textOf, toolResultOf } from '@dsh-tack/host';
import { clipped } from '@dsh-tack/text';
import type { Behind } from '../transcript/state.ts';

const BUDGETS = { speech: 24_000, tools: 12_000 };
const MAX_SPEECH_LENGTH = 4000;
const MAX_TOOL_LENGTH = 600;

interface Entry {
  readonly kind: keyof typeof BUDGETS;
  readonly label: string;
  readonly text: string;
}

/** The latest entries that fit, oldest first. Each is quoted on one line, so that none can pose as another. */
export function digestOf(events: readonly SessionEvent[]): string {
  const left = { ...BUDGETS };
  const leftOut = { speech: 0, tools: 0 };
  const lines: string[] = [];
  for (const { kind, label, text } of events.flatMap((event) => entryOf(event) ?? []).reverse()) {
    if (text.trim() === '') continue;
    if (left[kind] <= 0) {
      leftOut[kind] += 1;
      continue;
    }
    const line = `${label}: ${JSON.stringify(clipped(text, kind === 'speech' ? MAX_SPEECH_LENGTH : MAX_TOOL_LENGTH))}`;
    left[kind] -= line.length;
    lines.push(line);
  }
  if (leftOut.speech + leftOut.tools > 0) {
    lines.push(
      `Left out: ${leftOut.speech} earlier messages, and ${leftOut.tools} earlier calls and results.`,
    );
  }
  return lines.reverse().join('\n');
}

/** Reads from the end, so its cost does not depend on what came before. */
export function lastTurns(events: readonly SessionEvent[], count: number): readonly SessionEvent[] {
  let found = 0;
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === 'turn/start' && ++found === count),
    ),
  );
}

export function behindBy(unseen: readonly SessionEvent[]): Behind {
  const turns = unseen.flatMap((event) => (event.type === 'assistant/message' ? event.data.turn : []));
  return { turns: new Set(turns).size, steps: turns.length };
}

function entryOf(event: SessionEvent): Entry | undefined {
  switch (event.type) {
    case 'user/message': {
      const { source, content } = event.data;
      const images = content.map(({ type }) => (type === 'image' ? '[image] ' : '')).join('');
      return source.kind === 'user'
        ? { kind: 'speech', label: 'User', text: images + textOf(content) }
        : undefined;
    }
    case 'assistant/message':
      return { kind: 'speech', label: 'Main agent', text: textOf(event.data.message.content) };
    case 'turn/end': {
      const { kind } = event.data.reason;
      return kind === 'completed' ? undefined : { kind: 'speech', label: 'The turn ended early', text: kind };
    }
    case 'tool/call':
      return { kind: 'tools', label: 'Call', text: `${event.data.name} ${event.data.arguments}` };
    case 'tool/result': {
      // Compaction logs old results again, shortened.
      const outcome = event.surfaceOp === 'append' ? toolResultOf(event.data.message) : undefined;
      return (
        outcome && {
          kind: 'tools',
          label: outcome.isError ? 'Failure' : 'Result',
          text: textOf(outcome.content),
        }
      );
    }
    default:
      return undefined;
  }
}
