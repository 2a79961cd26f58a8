/** The published packages, as `release-config.json` lists them, each with the version in its manifest. */
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import semver from 'semver';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** The dist-tags of prereleases, and of a release that is finished after a later one. */
export const OTHER_CHANNELS = { prerelease: 'next', superseded: 'previous' } as const;

const Entry = z.strictObject({
  name: z.string().regex(/^@[a-z-]+\/[a-z-]+$/),
  folder: z.string().regex(/^apps\/[a-z-]+$/),
  tagPattern: z.string().regex(/^[a-z][a-z-]*\{version\}$/),
  channel: z
    .string()
    .regex(/^[a-z]{2,}$/)
    .refine((channel) => !Object.values<string>(OTHER_CHANNELS).includes(channel), 'Reserved'),
  hostRange: z.string().refine((range) => semver.validRange(range) !== null, 'Not a version range'),
  maxTarballKiB: z.int().positive(),
});
const Config = z.strictObject({ packages: z.array(Entry).min(1) });

export interface Package extends z.infer<typeof Entry> {
  /** The checkout. */
  readonly root: string;
  /** Its name in Nx and on the command line. */
  readonly project: string;
  readonly version: string;
  /** The git tag of that version, which may not exist yet. */
  readonly tag: string;
}

export async function readPackages(root: string): Promise<Package[]> {
  const config = Config.safeParse(await readJson(join(root, 'release-config.json')));
  if (!config.success) throw new Refusal(`Correct release-config.json:\n${z.prettifyError(config.error)}`);
  return Promise.all(
    config.data.packages.map(async (entry) => {
      const { version } = (await readJson(join(root, entry.folder, 'package.json'))) as { version: string };
      return { ...entry, root, project: basename(entry.folder), version, tag: tagOf(entry, version) };
    }),
  );
}

export function tagOf({ tagPattern }: Pick<Package, 'tagPattern'>, version: string): string {
  return tagPattern.replace('{version}', version);
}

export function isPrerelease(version: string): boolean {
  return semver.prerelease(version) !== null;
}

async function readJson(file: string): Promise<unknown> {
  return JSON.parse(await readFile(file, 'utf8'));
}
