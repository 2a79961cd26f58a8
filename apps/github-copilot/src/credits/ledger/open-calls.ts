/** A note on disk for each call whose reply is still coming, so that a killed host's calls do not pass as free. */
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, unlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { chargeIn, lineOf, type Charge, type ChargeFacts } from './charge.ts';

/** Short calls are spared the write, and no request waits for it. */
const DELAY_MS = 250;

/** Tells this process from an earlier one with the same id, as in a container. */
const PROCESS = `${process.pid}-${Math.round(performance.timeOrigin)}`;

/** Gives the function that takes the note back. Neither fails. */
export function noteOpenCall(folder: string, facts: () => ChargeFacts): () => Promise<void> {
  let written: Promise<string> | undefined;
  const timer = setTimeout(() => {
    written = write(join(folder, `${PROCESS}-${randomUUID()}.json`), lineOf(facts()));
    written.catch(() => undefined);
  }, DELAY_MS);
  return async () => {
    clearTimeout(timer);
    await written?.then(rm).catch(() => undefined);
  };
}

/** Takes the notes of hosts that have died. Of two hosts that find one, only the one that deletes it gets it. */
export async function takeAbandonedCalls(folder: string): Promise<Charge[]> {
  const charges: Charge[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    if (!isAbandoned(name)) continue;
    const charge = await take(join(folder, name)).catch(() => undefined);
    if (charge) charges.push(charge);
  }
  return charges;
}

async function write(path: string, line: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, line, { mode: 0o600 });
  return path;
}

async function take(path: string): Promise<Charge | undefined> {
  const line = await readFile(path, 'utf8');
  await unlink(path);
  return chargeIn(line);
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
