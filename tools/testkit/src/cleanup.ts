/** Whatever a test starts is stopped when it ends, last started first. */
import { rmSync } from 'node:fs';
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Task = () => unknown;

const scopes: Task[][] = [[]];

/** Runs when the current test ends; from `beforeAll`, when the file ends. A task that throws fails the test. */
export function afterTest(task: Task): void {
  scopes.at(-1)?.push(task);
}

export function openScope(): void {
  scopes.push([]);
}

/** Ends the innermost scope. Jest's set-up calls this; other programs call it before they exit. */
export async function cleanUp(): Promise<void> {
  const tasks = (scopes.length > 1 ? scopes.pop() : scopes[0]?.splice(0)) ?? [];
  const failures: unknown[] = [];
  for (const task of tasks.toReversed()) {
    try {
      await task();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

export async function scratchFolder(): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'tack-')));
  // Only the synchronous form is native. On an installed workspace, the other costs several times as much.
  afterTest(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
