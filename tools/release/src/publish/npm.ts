/** A release on the npm registry. */
import { hash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import semver from 'semver';
import { Refusal } from '../refusal.ts';
import type { Tarball } from '../verify/tarball.ts';
import { isPrerelease, OTHER_CHANNELS, type Package } from '../workspace/packages.ts';
import type { Destination } from './destination.ts';

type DistTags = Readonly<Record<string, string>>;

interface Listing {
  readonly 'dist-tags'?: DistTags;
  readonly versions?: Readonly<Record<string, { readonly dist: { readonly integrity?: string } }>>;
}

/** A channel never moves backwards, even when an old release is finished late. */
export function distTagOf(
  { version, channel }: Pick<Package, 'version' | 'channel'>,
  current: DistTags,
): string {
  const wanted = isPrerelease(version) ? OTHER_CHANNELS.prerelease : channel;
  return semver.gt(current[wanted] ?? version, version) ? OTHER_CHANNELS.superseded : wanted;
}

/** Gives the dist-tag to publish under, or undefined when the registry has these bytes already. */
export async function planNpm(
  pkg: Package,
  { bytes, manifest }: Tarball,
  to: Destination,
): Promise<string | undefined> {
  const url = `git+https://github.com/${to.repository}.git`;
  if (to.provenance && manifest.repository?.url !== url)
    throw new Refusal(
      `npm refuses provenance for a package that names no repository, or another. Set repository.url to ${url} in ${pkg.folder}/package.json.`,
    );

  const reply = await fetch(`${to.registry}/${pkg.name.replace('/', '%2f')}`, {
    signal: AbortSignal.timeout(60_000),
  });
  if (!reply.ok && reply.status !== 404)
    throw new Refusal(`The registry answered ${reply.status}. Run this again.`);
  const listing = reply.ok ? ((await reply.json()) as Listing) : {};
  const published = listing.versions?.[pkg.version];
  if (published === undefined) return distTagOf(pkg, listing['dist-tags'] ?? {});
  if (published.dist.integrity === `sha512-${hash('sha512', bytes, 'base64')}`) return undefined;
  throw new Refusal('The registry has this version with other bytes. Prepare a new version.');
}

/** npm runs in an empty folder, with none of the machine's npm settings, so it knows no other registry or token. */
export async function publishToNpm({ bytes }: Tarball, distTag: string, to: Destination): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), 'publish-'));
  try {
    await writeFile(join(cwd, 'release.tgz'), bytes);
    const login = `${to.registry.replace(/^https?:/, '')}/:_authToken=\${NPM_TOKEN}\n`;
    await writeFile(join(cwd, 'user'), to.NPM_TOKEN === '' ? '' : login);
    const inherited = Object.entries(process.env).filter(([name]) => !/^(?:npm_|GITHUB_TOKEN$)/i.test(name));
    const settings = {
      registry: `${to.registry}/`,
      tag: distTag,
      access: 'public',
      ...(to.provenance && { provenance: 'true' }),
      prefix: cwd,
      userconfig: join(cwd, 'user'),
      globalconfig: join(cwd, 'global'),
      cache: join(cwd, 'cache'),
      'update-notifier': 'false',
      loglevel: 'error',
    };
    const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    const { failed, stderr } = await execa('npm', ['publish', './release.tgz', ...flags], {
      cwd,
      env: { ...Object.fromEntries(inherited), NPM_TOKEN: to.NPM_TOKEN },
      extendEnv: false,
      stdin: 'ignore',
      timeout: 300_000,
      reject: false,
    });
    if (failed) throw new Refusal(`npm did not publish it. Fix the cause, then run this again.\n${stderr}`);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
