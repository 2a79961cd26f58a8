/** A call as its own tool presents it, in the shapes that the host's primitives draw. */
import type { ToolCallView, ToolDefinition, ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools';
import { clipped } from '@dsh-tack/text';
import type { ToolCard } from './rows.ts';

const MAX_OUTPUT_LENGTH = 8000;
const MAX_READ_LINES = 100;
const MAX_LINE_LENGTH = 400;

export type Presenter = Pick<ToolDefinition, 'presentCall' | 'presentResult'>;
export type Presenters = (toolName: string) => Presenter | undefined;

/** Whole, because the user may approve it. */
export function callCard(presenter: Presenter | undefined, input: unknown): ToolCard | undefined {
  const view = presented(() => presenter?.presentCall?.(input));
  if (view?.card === 'diff') return { kind: 'diff', diffs: view.diffs };
  return view?.card === 'terminal' ? { kind: 'terminal', command: view.title } : undefined;
}

export function resultCard(
  presenter: Presenter | undefined,
  input: unknown,
  result: ToolResult,
): ToolCard | undefined {
  const call = callCard(presenter, input);
  const view = presented(() => presenter?.presentResult?.(input, result));
  switch (view?.card) {
    case 'diff':
      return view.diffs.length > 0 ? { kind: 'diff', diffs: view.diffs } : call;
    case 'terminal': {
      if (call?.kind !== 'terminal') return undefined;
      const { output = '', exitCode, signal } = view;
      const ending = { ...(exitCode !== undefined && { exitCode }), ...(signal !== undefined && { signal }) };
      return { ...call, output: clipped(output, MAX_OUTPUT_LENGTH), ...ending };
    }
    case 'read': {
      const lines = view.lines
        .slice(0, MAX_READ_LINES)
        .map(({ number, text }) => ({ number, text: clipped(text, MAX_LINE_LENGTH) }));
      const { path: label, totalLines, lang } = view;
      return { kind: 'read', label, lines, totalLines, ...(lang !== undefined && { lang }) };
    }
    default:
      // A terminal with no output would hide the result of a call that is done.
      return call?.kind === 'terminal' && !result.isError ? undefined : call;
  }
}

/** A presenter gets the arguments as the model wrote them, and may throw. The row then stays plain. */
function presented<View extends ToolCallView | ToolResultView>(
  present: () => View | undefined,
): View | undefined {
  try {
    return present();
  } catch {
    return undefined;
  }
}
