/**
 * Finds what would stop a later host from opening a session log.
 * DSH 0.1.0-rc.8 accepts any message source, so no test would otherwise notice.
 */
import { KNOWN_SESSION_EVENT_TYPES } from '../libraries.ts';
import type { HomeFile } from './home-files.ts';

/** Rows that the host's storage writes itself: the header, and runs of chunks packed together. */
const STORAGE_ROWS = /^(?:session|[a-z-]+-chunks)$/;

/** The members that rc.8 gives to the two source kinds that plugins write. */
const PLUGIN_WRITABLE_SOURCES: Readonly<Record<string, readonly string[]>> = {
  user: ['kind', 'rpcId', 'clientTimeZone'],
  plugin: ['kind', 'plugin', 'form', 'summary', 'sections', 'compactionId', 'sourceCommandId'],
};

const HOST_SOURCE_KINDS = new Set([
  'agent-instructions',
  'coordinator',
  'goal',
  'model',
  'session-reference',
  'skill-catalog',
  'skill-invocation',
  'subagent-report',
  'subagent-settled',
  'team-message',
  'tool',
]);

export function unportableEntries(files: readonly HomeFile[]): string[] {
  const problems = files
    .filter(({ path }) => /^sessions\/.*\.jsonl(?:\.zstd)?$/.test(path))
    // What follows the last line break is empty, or torn by a kill.
    .flatMap(({ text }) => text.split('\n').slice(0, -1))
    .flatMap(problemsOfLine);
  return [...new Set(problems)];
}

function problemsOfLine(line: string): string[] {
  const problems: string[] = [];
  const { type } = JSON.parse(line, (_key, value: unknown) => {
    const { role, source } = Object(value) as { role?: unknown; source?: Record<string, unknown> };
    if (role !== undefined && source !== undefined) problems.push(...problemsOfSource(source));
    return value;
  }) as { type: string };
  if (!KNOWN_SESSION_EVENT_TYPES.has(type) && !STORAGE_ROWS.test(type)) problems.push(`event type ${type}`);
  return problems;
}

function problemsOfSource(source: Record<string, unknown>): string[] {
  const kind = String(source.kind);
  const members = PLUGIN_WRITABLE_SOURCES[kind];
  if (members === undefined) return HOST_SOURCE_KINDS.has(kind) ? [] : [`source kind ${kind}`];
  return Object.keys(source)
    .filter((member) => !members.includes(member))
    .map((member) => `member ${member} in a ${kind} source`);
}
