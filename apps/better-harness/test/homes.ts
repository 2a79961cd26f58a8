import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@dsh-tack/testkit';
import { resolveScope } from '../src/scope/scope.ts';
import { facts } from '../src/session-analysis/facts.ts';

export const SHOP = '/home/dev/shop';
export const DATA = fileURLToPath(new URL('data', import.meta.url));
export const SETS = JSON.parse(await readFile(join(DATA, 'expected.json'), 'utf8'));

export const recorded = (name) => join(DATA, 'copilot', name);

export function factsOf(home, request = {}, options = {}) {
  return facts(
    resolveScope({ cwd: SHOP, platform: 'copilot', homes: { copilot: home }, ...request }, {}),
    options,
  );
}

export async function homeWith(...transcripts) {
  const home = await scratchFolder();
  for (const transcript of transcripts) await transcript.saveIn(home);
  return home;
}

export async function transcriptsIn(home) {
  const folder = join(home, 'session-state');
  return (await readdir(folder)).map((id) => join(folder, id, 'events.jsonl'));
}

export const linesIn = async (path) => (await readFile(path, 'utf8')).trimEnd().split('\n');

/** A copy of a recorded home. `edit` gets each transcript's lines, and gives lines or the whole text. */
export async function edited(name, edit) {
  const home = await scratchFolder();
  await cp(recorded(name), home, { recursive: true });
  for (const path of await transcriptsIn(home)) {
    const result = edit(await linesIn(path));
    await writeFile(path, Array.isArray(result) ? `${result.join('\n')}\n` : result);
  }
  return home;
}

export const gapsOf = ({ coverage }) =>
  Object.fromEntries(coverage.gaps.map(({ code, count }) => [code, count]));
