/** A note on disk for each call that has no line yet, so that a killed host's calls do not pass as free. */
import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isLaterJson } from '@dsh-tack/evidence';
import { replaceFile } from '@dsh-tack/files';
import type { Log } from '@dsh-tack/host';
import { lineInName, NAME_END, nameOf } from './charge-in-name.ts';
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
const newNameIn = (folder: string, charge: ChargeFacts): string => join(folder, PROCESS + nameOf(charge));
const removing =
  (path: string): Withdraw =>
  () =>
    rm(path).catch(() => undefined);

export function noteOpenCall(folder: string, facts: () => ChargeFacts): Withdraw {
  let written: Promise<Withdraw | undefined> | undefined;
  const timer = setTimeout(() => {
    written = write(folder, facts()).catch(() => noteWithoutRoom(folder, facts()));
  }, DELAY_MS);
  return async () => {
    clearTimeout(timer);
    await (
      await written
    )?.();
  };
}

/** An empty note, with the charge in its name. Gives nothing if the disk does not take even that. */
export async function noteWithoutRoom(folder: string, charge: ChargeFacts): Promise<Withdraw | undefined> {
  try {
    const path = newNameIn(folder, charge);
    await mkdir(folder, { recursive: true });
    await (await open(path, 'wx', 0o600)).close();
    return removing(path);
  } catch {
    return undefined;
  }
}

/** Makes the notes of dead hosts its own. Of two hosts that find one, only the one that renames it gets it. */
export async function adoptAbandonedCalls(folder: string, log: Log): Promise<AbandonedCall[]> {
  const calls: AbandonedCall[] = [];
  for (const name of (await readdir(folder).catch(() => [])).filter(isAbandoned)) {
    const isEmpty = name.endsWith(NAME_END);
    const line = isEmpty
      ? lineInName(name)
      : await readFile(join(folder, name), 'utf8').catch(() => undefined);
    if (line === undefined) continue;
    if (isLaterJson(line, CHARGE_FORMAT)) {
      log.warn('The note of an unfinished call is from a later release, and is left untouched.');
      continue;
    }
    const charge = chargeIn(line);
    const path = isEmpty && charge ? newNameIn(folder, charge) : newNoteIn(folder);
    const isOurs = await rename(join(folder, name), path).then(
      () => true,
      () => false,
    );
    if (!isOurs) continue;
    if (charge) calls.push({ charge, withdraw: removing(path) });
    else await removing(path)();
  }
  return calls;
}

async function write(folder: string, charge: ChargeFacts): Promise<Withdraw> {
  const path = newNoteIn(folder);
  await mkdir(folder, { recursive: true });
  replaceFile(path, lineOf(charge));
  return removing(path);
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
