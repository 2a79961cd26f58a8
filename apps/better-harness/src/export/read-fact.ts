/** Turns a line of an export back into what it stood for. The file may come from anyone, so each field is let in anew. */
import { allow } from '@dsh-tack/evidence';
import { CHECK_KINDS } from '../transcripts/checks.ts';
import { isCommandClass } from '../transcripts/commands.ts';
import type { Step, Usage } from '../transcripts/summary.ts';
import type { Fact } from './fact.ts';

export type Columns = Readonly<Partial<Record<keyof Fact, unknown>>>;

export type Entry =
  { readonly step: Step } | { readonly usage: Usage; readonly run: string | null; readonly isPart: boolean };

const lifecycleKind = allow.oneOf(
  'prompt',
  'subagent',
  'skill',
  'hook',
  'permission',
  'compaction',
  'plan',
  'unguarded',
);
const outcome = allow.oneOf('ok', 'failed', 'denied');
const action = allow.oneOf('read', 'edit', 'shell', 'skill', 'agent', 'mcp');
const risk = allow.oneOf('force-push', 'hard-reset', 'skipped-hooks', 'piped-download', 'inline-secret');
const checkKind = allow.oneOf(...CHECK_KINDS);

export function entryOf(columns: Columns): Entry | null {
  const at = timeOf(columns);
  if (at === null) return null;
  if (columns.fact === 'usage' || columns.fact === 'usage_part') {
    return {
      usage: usageOf(columns, at),
      run: allow.time(columns.run_id),
      isPart: columns.fact === 'usage_part',
    };
  }
  const step = stepOf(columns, at);
  return step && { step };
}

export function timeOf(columns: Columns): number | null {
  const time = allow.time(columns.occurred_at);
  return time === null ? null : Date.parse(time);
}

function stepOf(columns: Columns, at: number): Step | null {
  const common = {
    at,
    line: allow.count(columns.line_number) ?? 0,
    name: commandClass(columns.name) ?? allow.name(columns.name),
    outcome: outcome(columns.outcome) ?? ('unknown' as const),
    ...(typeof columns.subagent_id === 'string' && { subagent: allow.name(columns.subagent_id) ?? '' }),
  };
  if (columns.fact !== 'tool') {
    const kind = lifecycleKind(columns.fact);
    return kind && { kind, ...common };
  }
  const kind = checkKind(columns.check_kind);
  return {
    kind: 'tool',
    ...common,
    action: action(columns.tool_action) ?? 'other',
    exitCode: Number.isInteger(columns.exit_code) ? Number(columns.exit_code) : null,
    outputBytes: allow.count(columns.output_bytes),
    check: kind && { kind, masked: columns.check_masked === true },
    command: commandClass(columns.command_class),
    risk: risk(columns.risk),
    editsOnlyDocs: columns.docs_only === true,
    server: allow.name(columns.mcp_server),
    fingerprint: allow.count(columns.fingerprint),
  };
}

function usageOf(columns: Columns, at: number): Usage {
  const { dollars } = columns;
  return {
    at,
    source: allow.name(columns.usage_source) ?? 'export',
    model: allow.name(columns.name),
    tokens: {
      inputTokens: allow.count(columns.input_tokens),
      cacheReadTokens: allow.count(columns.cache_read_tokens),
      cacheWriteTokens: allow.count(columns.cache_write_tokens),
      outputTokens: allow.count(columns.output_tokens),
    },
    ...(typeof dollars === 'number' && Number.isFinite(dollars) && dollars >= 0 && { dollars }),
  };
}

function commandClass(name: unknown): string | null {
  return typeof name === 'string' && isCommandClass(name) ? name : null;
}
