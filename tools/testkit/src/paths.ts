import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));

/** What tests keep to be quicker. `npm test` empties it first. */
export const TEST_CACHE = join(REPOSITORY, '.tack/test-cache');

export type AppName = string;

export const APPS: readonly AppName[] = readdirSync(join(REPOSITORY, 'apps')).filter((name) =>
  existsSync(join(REPOSITORY, 'apps', name, 'package.json')),
);

export function tarballOf(app: AppName): string {
  const manifest = readFileSync(join(REPOSITORY, 'apps', app, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  const tarball = join(REPOSITORY, 'dist/packages', `dsh-tack-${app}-${version}.tgz`);
  if (!existsSync(tarball)) throw new Error(`${app} is not packed yet. Run: npm run pack`);
  return tarball;
}

/** Reference data that belongs to others and sits beside the checkout. Without it, a test skips itself. */
export function sharedFile(path: string): string | undefined {
  const file = join(REPOSITORY, '../shared', path);
  return existsSync(file) ? file : undefined;
}
