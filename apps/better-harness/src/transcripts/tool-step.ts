/** Reduces a tool call to its step. Every reader comes through here, and none of the call's text comes out. */
import { allow } from '@dsh-tack/evidence';
import { checkIn } from './checks.ts';
import { classOf } from './commands.ts';
import { fingerprintOf } from './fingerprint.ts';
import { invocationsOf } from './invocations.ts';
import { riskIn } from './risks.ts';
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

type Meaning = Pick<ToolStep, 'check' | 'command' | 'risk'>;

const NO_COMMAND: Meaning = { check: null, command: null, risk: null };

/** Agents run the same few short commands again and again. */
const meanings = new Map<string, Meaning>();
const MAX_REMEMBERED = 2000;
const MAX_REMEMBERED_LENGTH = 200;

/** Plain `.txt` is left out: `requirements.txt` and `CMakeLists.txt` are no documents. */
const DOCUMENT =
  /\.(?:mdx?|mdc|markdown|rst|adoc)$|(?:^|[\\/])(?:readme|licen[cs]e|changelog|notice|authors|notes|todo|\.gitignore)(?:\.txt)?$/i;

export function toolStepOf(call: RawCall, ending: Ending): ToolStep {
  const { check, command, risk } = call.command === undefined ? NO_COMMAND : meaningOf(call.command);
  const { paths } = call;
  const step: ToolStep = {
    kind: 'tool',
    at: call.at,
    line: call.line,
    name: allow.name(call.name),
    outcome: ending.outcome,
    action: call.action,
    exitCode: ending.exitCode,
    outputBytes: ending.outputBytes,
    check,
    command,
    risk,
    editsOnlyDocs: paths !== undefined && paths.length > 0 && paths.every((path) => DOCUMENT.test(path)),
    server: call.server === undefined ? null : allow.name(call.server),
    fingerprint: ending.outcome === 'failed' ? fingerprintOf(identityOf(call)) : null,
  };
  return call.subagent === undefined ? step : { ...step, subagent: call.subagent };
}

function meaningOf(command: string): Meaning {
  const isShort = command.length <= MAX_REMEMBERED_LENGTH;
  const remembered = isShort ? meanings.get(command) : undefined;
  if (remembered) return remembered;

  const invocations = invocationsOf(command);
  const meaning = {
    check: checkIn(command, invocations),
    command: classOf(invocations),
    risk: riskIn(command, invocations),
  };
  if (meanings.size === MAX_REMEMBERED) meanings.clear();
  if (isShort) meanings.set(command, meaning);
  return meaning;
}

/** A command is the same on every host, however the agent described it. */
function identityOf({ name, input, command }: RawCall): string {
  return command?.trim() ?? JSON.stringify([name, input]);
}
