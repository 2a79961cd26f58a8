/** Listings below a host's folder of sessions, where a stray file or a folder that has just gone is no error. */
import { readdirSync } from 'node:fs';
import { fieldsOf } from './fields.ts';

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = fieldsOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw error;
  }
}
