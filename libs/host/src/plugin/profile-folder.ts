import { fileURLToPath } from 'node:url';
import type { Context } from '@deepseek-ai/cordis';
import { MissingSeamError } from './seams.ts';

/** The folder of the running profile, which has the profile's name and holds its `cordis.patch.yml`. */
export function profileFolderOf({ root: { baseUrl } }: Context): string {
  if (baseUrl === undefined) throw new MissingSeamError('profile folder');
  return fileURLToPath(baseUrl);
}
