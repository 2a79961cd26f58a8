/**
 * A plugin's own row for a tool's calls in the chat. The host's row for an unknown tool ignores the title of
 * `presentCall`, and the host has no presenter for a tool that is off, so a view reads only what the log holds.
 */
import type { ClientContext } from './slots.ts';

const SLOT = 'tool.call.toolview';

export interface ToolCall {
  readonly name: string;
  /** As the model wrote them, so perhaps not JSON. */
  readonly rawArguments: string;
  readonly state: 'running' | 'done' | 'failed' | 'stopped';
  /** What the model read. */
  readonly text: string;
  /** What the tool's `forPage` gave, in any version. Absent for calls from code mode. */
  readonly forPage: unknown;
}

interface RunningBlock {
  readonly argsRaw: string;
}

interface SettledBlock {
  readonly call: RunningBlock | null;
  readonly content: readonly { readonly text?: string }[];
  readonly isError: boolean;
  readonly error?: { readonly code: string };
  readonly meta?: unknown;
}

/** On a host that lacks the slot, its own row stays. */
export function addToolView(ctx: ClientContext, name: string, draw: (call: ToolCall) => unknown): void {
  const View = ({ block }: { block: RunningBlock | SettledBlock }): unknown => draw(callOf(name, block));
  ctx.slots.inject(SLOT, () => ctx.slots.register({ name: SLOT, key: name }, View));
}

function callOf(name: string, block: RunningBlock | SettledBlock): ToolCall {
  if (!('content' in block))
    return { name, rawArguments: block.argsRaw, state: 'running', text: '', forPage: undefined };
  const ended = block.isError ? 'failed' : 'done';
  return {
    name,
    rawArguments: block.call?.argsRaw ?? '',
    state: block.error?.code === 'interrupted' ? 'stopped' : ended,
    text: block.content.flatMap(({ text }) => text ?? []).join('\n'),
    forPage: block.meta,
  };
}
