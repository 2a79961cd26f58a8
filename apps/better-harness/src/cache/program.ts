/** The files of this program. This module is one folder deep among them, in the source and in the bundle alike. */
import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('..', import.meta.url));

export const READ_WORKER = join(FOLDER, `read-worker${extname(import.meta.url)}`);

let stamp: string | undefined;

/** Changes when a reader does, with or without a new version: the bundle's files are named by their content. */
export function codeStamp(): string {
  return (stamp ??= readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => `${name} ${statSync(join(FOLDER, name), { throwIfNoEntry: false })?.size ?? 0}`)
    .join());
}
