/** Reads exports, concatenated or apart, into sessions. A damaged line costs that line alone. */
import { createReadStream } from 'node:fs';
import { allow } from '@dsh-tack/evidence';
import { encodingOf } from '@dsh-tack/text';
import { HOSTS } from '../hosts/registry.ts';
import { cannotRead } from '../review/json-file.ts';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';
import type { CoverageTally } from '../session-analysis/coverage.ts';
import { parseFields } from '../transcripts/fields.ts';
import { gap, GAP_MEANINGS, type GapCode } from '../transcripts/gaps.ts';
import { FORMAT_VERSION } from './fact.ts';
import { MergedSession } from './merged-session.ts';
import type { Columns } from './read-fact.ts';

/** Duplicates can be anywhere, so all facts are held at once. */
const MAX_FACTS = 3_000_000;
const MAX_LINE_LENGTH = 16_000;
const gapCode = allow.oneOf(...(Object.keys(GAP_MEANINGS) as GapCode[]));

export async function readFactFiles(
  paths: readonly string[],
  coverage: CoverageTally,
): Promise<MergedSession[]> {
  const sessions = new Map<string, MergedSession>();
  const gapsSeen = new Set<string>();
  let facts = 0;

  const take = (columns: Columns): GapCode | null => {
    const { format_version: version, fact, platform, fact_id: factId } = columns;
    if (version !== FORMAT_VERSION)
      return typeof version === 'number' ? 'unsupported-version' : 'unreadable-line';
    const id = allow.name(columns.session_id);
    const code = fact === 'gap' ? gapCode(columns.name) : null;
    if (code !== null) {
      const found = {
        code,
        count: allow.count(columns.occurrences) ?? 1,
        line: allow.count(columns.line_number),
      };
      const key = `${code} ${String(id)}`;
      if (!gapsSeen.has(key)) coverage.addGaps(id, [found]);
      gapsSeen.add(key);
      return null;
    }
    const host = HOSTS.find((known) => known.id === platform);
    if (host === undefined || id === null || typeof factId !== 'string') return 'unreadable-line';
    const session = sessions.get(`${host.id} ${id}`) ?? new MergedSession(host.id, id);
    sessions.set(`${host.id} ${id}`, session);
    const fate = session.add(factId, columns);
    if (fate === 'new' && ++facts > MAX_FACTS) {
      throw new ScopeError(
        'There are more than three million facts. Export a shorter period, or use a SQL engine.',
      );
    }
    return fate === 'unreadable' ? 'unreadable-line' : null;
  };

  for (const path of paths) {
    const problems = new Set<GapCode | null>();
    for await (const lines of linesIn(path)) {
      // Trimming also drops the byte order mark of each file that was appended.
      for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
        const problem = take(parseFields(line));
        problems.add(problem);
        if (problem !== null) coverage.addGaps(null, [gap(problem)]);
      }
    }
    if (problems.size > 0 && !problems.has(null)) {
      throw new ScopeError(
        `${path} holds no facts in format version ${FORMAT_VERSION}. Give a file that this version's "export" wrote.`,
      );
    }
  }
  return [...sessions.values()];
}

async function* linesIn(path: string): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  try {
    for await (const bytes of createReadStream(absolutePath(path, process.cwd())) as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(encodingOf(bytes));
      const lines = (rest + decoder.decode(bytes, { stream: true })).split(/[\r\n]/);
      rest = lines.pop()?.slice(0, MAX_LINE_LENGTH) ?? '';
      yield lines;
    }
  } catch (error) {
    throw cannotRead('export', path, error);
  }
  yield [rest];
}
