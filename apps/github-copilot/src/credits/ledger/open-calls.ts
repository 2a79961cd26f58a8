/** A note on disk for each call that has no line yet, so that a killed host's calls do not pass as free. */
import { randomUUID } from 'node:crypto';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isLaterJson } from '@dsh-tack/evidence';
import { isLargerThan } from '../../file-size.ts';
import { lineInName, NAME_END, nameOf } from './charge-in-name.ts';
import { CHARGE_FORMAT, chargeIn, lineOf, MAX_LINE_BYTES, type Charge, type ChargeFacts } from './charge.ts';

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

/** Synchronous, so that no other work can come between a request and its note. */
export function noteOpenCall(folder: string, charge: ChargeFacts): Withdraw {
  const path = newNoteIn(folder);
  try {
    create(path, lineOf(charge));
    return removing(path);
  } catch {
    void removing(path)();
    return noteWithoutRoom(folder, charge) ?? removing(path);
  }
}

/** An empty note, with the charge in its name. Gives nothing if the disk does not take even that. */
export function noteWithoutRoom(folder: string, charge: ChargeFacts): Withdraw | undefined {
  try {
    const path = newNameIn(folder, charge);
    create(path);
    return removing(path);
  } catch {
    return undefined;
  }
}

/** Makes the notes of dead hosts its own. Of two hosts that find one, only the one that renames it gets it. */
export async function adoptAbandonedCalls(folder: string, onLaterNote: () => void): Promise<AbandonedCall[]> {
  const calls: AbandonedCall[] = [];
  for (const name of (await readdir(folder).catch(() => [])).filter(isAbandoned)) {
    const isEmpty = name.endsWith(NAME_END);
    const line = isEmpty ? lineInName(name) : await textOf(join(folder, name));
    if (line === undefined) continue;
    if (isLaterJson(line, CHARGE_FORMAT)) {
      onLaterNote();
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

/** The folder is made only once it proves to be missing, since a kill meanwhile would lose the call. */
function create(path: string, content?: string): void {
  let file: number;
  try {
    file = openSync(path, 'wx', 0o600);
  } catch {
    mkdirSync(dirname(path), { recursive: true });
    file = openSync(path, 'wx', 0o600);
  }
  try {
    if (content !== undefined) writeFileSync(file, content);
  } finally {
    closeSync(file);
  }
}

/** Empty for a file that is too large to be a note. */
async function textOf(path: string): Promise<string | undefined> {
  return isLargerThan(MAX_LINE_BYTES, path) ? '' : readFile(path, 'utf8').catch(() => undefined);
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
