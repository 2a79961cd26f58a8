/** Reduces a tool call to its step. Every reader comes through here, and none of the call's text comes out. */
import { allow } from '@dsh-tack/evidence';
import { checkIn } from './checks.ts';
import type { Outcome, Place, ToolStep } from './summary.ts';

/** A call as its host recorded it. */
export interface RawCall extends Place {
  readonly name: unknown;
  readonly action: ToolStep['action'];
  /** All its arguments. */
  readonly input: unknown;
  /** For `shell`. */
  readonly command?: string | undefined;
  /** For `edit`: the files that it changes. */
  readonly paths?: readonly string[] | undefined;
  /** For `mcp`. */
  readonly server?: unknown;
}

export interface Ending {
  readonly outcome: Outcome;
  readonly exitCode: number | null;
  /** The size of the line that holds the result, which is known without decoding it. */
  readonly outputBytes: number | null;
}

export const UNFINISHED: Ending = { outcome: 'unknown', exitCode: null, outputBytes: null };

export function toolStepOf(call: RawCall, ending: Ending): ToolStep {
  return {
    kind: 'tool',
    at: call.at,
    line: call.line,
    name: allow.name(call.name),
    outcome: ending.outcome,
    action: call.action,
    exitCode: ending.exitCode,
    outputBytes: ending.outputBytes,
    check: call.command === undefined ? null : checkIn(call.command),
    command: null,
    risk: null,
    editsOnlyDocs: false,
    server: allow.name(call.server),
    fingerprint: null,
  };
}
