/** A note on disk for each call that has no line yet, so that a killed host's calls do not pass as free. */
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isLaterJson } from '@dsh-tack/evidence';
import { replaceFile } from '@dsh-tack/files';
import type { Log } from '@dsh-tack/host';
import { CHARGE_FORMAT, chargeIn, lineOf, type Charge, type ChargeFacts } from './charge.ts';

/** Short calls are spared the write, and no request waits for it. */
const DELAY_MS = 250;

/** Tells this process from an earlier one with the same id, as in a container. */
const PROCESS = `${process.pid}-${Math.round(performance.timeOrigin)}`;

/** Deletes a note. It never fails. */
export type Withdraw = () => Promise<void>;

export interface AbandonedCall {
  readonly charge: Charge;
  readonly withdraw: Withdraw;
}

const newNoteIn = (folder: string): string => join(folder, `${PROCESS}-${randomUUID()}.json`);

export function noteOpenCall(folder: string, facts: () => ChargeFacts): Withdraw {
  let written: Promise<string> | undefined;
  const timer = setTimeout(() => {
    written = write(newNoteIn(folder), lineOf(facts()));
    written.catch(() => undefined);
  }, DELAY_MS);
  return async () => {
    clearTimeout(timer);
    await written?.then(rm).catch(() => undefined);
  };
}

/** Makes the notes of dead hosts its own. Of two hosts that find one, only the one that renames it gets it. */
export async function adoptAbandonedCalls(folder: string, log: Log): Promise<AbandonedCall[]> {
  const calls: AbandonedCall[] = [];
  for (const name of (await readdir(folder).catch(() => [])).filter(isAbandoned)) {
    const line = await readFile(join(folder, name), 'utf8').catch(() => undefined);
    if (line === undefined) continue;
    if (isLaterJson(line, CHARGE_FORMAT)) {
      log.warn('The note of an unfinished call is from a later release, and is left untouched.');
      continue;
    }
    const path = newNoteIn(folder);
    const charge = await rename(join(folder, name), path).then(
      () => chargeIn(line),
      () => undefined,
    );
    const withdraw: Withdraw = () => rm(path).catch(() => undefined);
    if (charge) calls.push({ charge, withdraw });
    else await withdraw();
  }
  return calls;
}

async function write(path: string, line: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  replaceFile(path, line);
  return path;
}

function isAbandoned(name: string): boolean {
  const pid = Number.parseInt(name);
  if (pid === process.pid) return !name.startsWith(PROCESS);
  try {
    // Signal 0 sends nothing. It only asks whether the process exists.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
