/** A tool call as one compact row. The model gets the whole output; the page gets its beginning. */
import { textOf, type ToolOutcome } from '@dsh-tack/host';
import { isRefusal } from '../read-only/policy.ts';
import { excerpt, oneLine } from './excerpt.ts';
import type { ToolRow } from './view.ts';

const MAX_SUBJECT_LENGTH = 120;
const MAX_BODY_LENGTH = 2000;

/** The arguments that say most about a call, best first. */
const SUBJECT_KEYS = ['file_path', 'pattern', 'query', 'path', 'command', 'name'];

export function startedCall(call: { callId: string; name: string; arguments: string }): ToolRow {
  return {
    kind: 'tool',
    callId: call.callId,
    name: call.name,
    subject: oneLine(subjectOf(call.arguments), MAX_SUBJECT_LENGTH),
    input: excerpt(call.arguments, MAX_BODY_LENGTH),
    output: '',
    state: 'running',
  };
}

export function finishedCall(row: ToolRow, { isError, content }: ToolOutcome): ToolRow {
  const output = textOf(content);
  const failure = isRefusal(output) ? 'refused' : 'failed';
  return { ...row, output: excerpt(output, MAX_BODY_LENGTH), state: isError ? failure : 'done' };
}

function subjectOf(json: string): string {
  try {
    const input = Object(JSON.parse(json)) as Record<string, unknown>;
    const candidates = [...SUBJECT_KEYS.map((key) => input[key]), ...Object.values(input)];
    return candidates.flat().find((value) => typeof value === 'string') ?? '';
  } catch {
    // The arguments are as the model wrote them.
    return json;
  }
}
