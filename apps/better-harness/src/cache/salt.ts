/** The random secret behind every hash that is kept, so that none can be checked against a guess elsewhere. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from './folder.ts';

/** The name holds the format's version, so releases that differ in it leave each other's alone. */
const FILE = 'v1.salt';
const SALT = /^[0-9a-f]{32}$/;

/** With no folder to keep it in, it lasts for one run. */
export function saltIn(folder: string | null): string {
  const kept = folder === null ? '' : keptIn(folder);
  if (SALT.test(kept)) return kept;
  const salt = randomBytes(16).toString('hex');
  if (folder !== null) writeWhole(folder, FILE, Buffer.from(salt));
  return salt;
}

function keptIn(folder: string): string {
  try {
    return readFileSync(join(folder, FILE), 'latin1');
  } catch {
    return '';
  }
}
