/**
 * Auto's draws, in a file for each session. They are not stored with the replies, because a draw whose
 * turn failed has no reply, and leaving it out would skew the counts.
 */
import { hash } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isLaterJson } from '@dsh-tack/evidence';
import type { Log } from '@dsh-tack/host';
import { KIB, MIB } from '@dsh-tack/text';
import { isLargerThan } from '../file-size.ts';
import { observation, OBSERVATION_FORMAT, type Observation } from './contract.ts';

const MAX_FILE_BYTES = 512 * KIB;
/** A file grows past its size by one draw at most. */
const MAX_READ_BYTES = 2 * MIB;
const MAX_FILES = 500;

export class Observations {
  readonly #folder: () => string;
  readonly #log: Log;
  #written = Promise.resolve();

  constructor(folder: () => string, log: Log) {
    this.#folder = folder;
    this.#log = log;
  }

  /** A turn neither waits for its record nor fails over it. */
  record(session: string, draw: Observation): void {
    this.#written = this.#written
      .then(() => this.#append(session, draw))
      .catch((error: unknown) => this.#log.warn('A choice of Auto could not be recorded', error));
  }

  /** Oldest first. A line that is damaged or from a later release is skipped. */
  async of(session: string): Promise<Observation[]> {
    await this.#written;
    const file = this.#fileOf(session);
    const paths = [`${file}.1`, file].filter((path) => !isLargerThan(MAX_READ_BYTES, path));
    const texts = await Promise.all(paths.map((path) => unlessMissing(readFile(path, 'utf8'))));
    const lines = texts.join('\n').split('\n');
    if (lines.some((line) => isLaterJson(line, OBSERVATION_FORMAT))) {
      this.#log.warn('Some choices of Auto are from a later release, and are left untouched.');
    }
    return lines.flatMap(parseLine);
  }

  flush(): Promise<void> {
    return this.#written;
  }

  async #append(session: string, draw: Observation): Promise<void> {
    const file = this.#fileOf(session);
    await mkdir(this.#folder(), { recursive: true });
    const size = (await unlessMissing(stat(file)))?.size;
    const isFull = size !== undefined && size > MAX_FILE_BYTES;
    if (isFull) await rename(file, `${file}.1`);
    // The break comes first, so a line that a crash left unfinished cannot swallow this one.
    await appendFile(file, `\n${JSON.stringify(observation.parse(draw))}`, { mode: 0o600 });
    if (size === undefined || isFull) await prune(this.#folder());
  }

  #fileOf(session: string): string {
    return join(this.#folder(), `${hash('sha256', session).slice(0, 32)}.jsonl`);
  }
}

function parseLine(line: string): Observation[] {
  try {
    return [observation.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

async function prune(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  if (paths.length <= MAX_FILES) return;
  const files = await Promise.all(
    paths.map(async (path) => ({ path, at: (await unlessMissing(stat(path)))?.mtimeMs ?? 0 })),
  );
  files.sort((left, right) => right.at - left.at);
  for (const { path } of files.slice(MAX_FILES)) await rm(path, { force: true });
}

function unlessMissing<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  });
}
