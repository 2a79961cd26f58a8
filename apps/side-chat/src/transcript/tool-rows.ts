/** A tool call as one compact row. The model gets the whole output; the page gets its beginning. */
import type { ToolResult } from '@deepseek-ai/dsh-tools';
import { textOf } from '@dsh-tack/host';
import { clipped, clippedLine } from '@dsh-tack/text';
import { isRefusal } from '../modes/policy.ts';
import type { ToolCard, ToolRow } from './rows.ts';
import { callCard, resultCard, type Presenter } from './tool-cards.ts';

const MAX_SUBJECT_LENGTH = 120;
const MAX_BODY_LENGTH = 2000;
const MAX_CARD_LENGTH = 64_000;

/** The arguments that say most about a call, best first. */
const SUBJECT_KEYS = ['file_path', 'pattern', 'query', 'path', 'command', 'name'];

export interface LoggedCall {
  readonly callId: string;
  readonly name: string;
  readonly arguments: string;
}

/** With no result, the call is still running. */
export function toolRow(call: LoggedCall, presenter: Presenter | undefined, result?: ToolResult): ToolRow {
  const input = parsed(call.arguments);
  const output = textOf(result?.content ?? []);
  const failure = isRefusal(output) ? 'refused' : 'failed';
  const ending = result?.isError ? failure : 'done';
  return {
    kind: 'tool',
    callId: call.callId,
    name: call.name,
    subject: clippedLine(input === undefined ? call.arguments : subjectOf(input), MAX_SUBJECT_LENGTH),
    input: clipped(call.arguments, MAX_BODY_LENGTH),
    output: clipped(output, MAX_BODY_LENGTH),
    ...ifSmall(result ? resultCard(presenter, input, result) : callCard(presenter, input)),
    state: result ? ending : 'running',
  };
}

/** A diff that is cut short would show changes that were never made. */
function ifSmall(card: ToolCard | undefined): { card?: ToolCard } {
  return card && JSON.stringify(card).length <= MAX_CARD_LENGTH ? { card } : {};
}

function subjectOf(input: unknown): string {
  const fields = Object(input) as Record<string, unknown>;
  const candidates = [...SUBJECT_KEYS.map((key) => fields[key]), ...Object.values(fields)];
  return candidates.flat().find((value) => typeof value === 'string') ?? '';
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The arguments are as the model wrote them.
    return undefined;
  }
}
