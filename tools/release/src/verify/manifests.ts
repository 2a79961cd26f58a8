/** A tarball's manifests agree with `release-config.json` and each other, and installing it runs nothing. */
import semver from 'semver';
import type { Package } from '../workspace/packages.ts';
import { NATIVE_MANIFEST, SKILL_PAGE } from './files.ts';
import { textsOf, type Tarball } from './tarball.ts';

/** `publishConfig` could redirect a publish. DSH installs no peers, and refuses a plugin whose peers it lacks. */
const FORBIDDEN_FIELDS = ['scripts', 'gypfile', 'private', 'publishConfig', 'peerDependencies'];

export function manifestFaults({ manifest }: Tarball, { name, version, hostRange }: Package): string[] {
  const fields = [
    ['name', manifest.name, name],
    ['version', manifest.version, version],
    ['engines.dsh', manifest.engines?.dsh, hostRange],
  ];
  const ranges = Object.entries(manifest)
    .filter(([field]) => /dependencies$/i.test(field))
    .flatMap(([, section]) => Object.entries(section as Record<string, string>));
  return [
    ...fields
      .filter(([, found, expected]) => found !== expected)
      .map(([field, found, expected]) => `package.json has the ${field} ${found}, and not ${expected}`),
    ...FORBIDDEN_FIELDS.filter((field) => field in manifest).map(
      (field) => `package.json must not have ${field}`,
    ),
    ...ranges
      .filter(
        ([dependency, range]) => dependency.startsWith('@dsh-tack/') || semver.validRange(range) === null,
      )
      .map(([dependency, range]) => `${dependency}@${range} cannot be a dependency`),
  ];
}

export function versionFaults(tarball: Tarball, { name, version }: Package): string[] {
  const mentions = [
    [NATIVE_MANIFEST, /"version"\s*:\s*"([^"]*)"/g],
    [SKILL_PAGE, new RegExp(`${name}@([\\w.-]*\\w)`, 'g')],
  ] as const;
  return mentions.flatMap(([kind, mention]) =>
    textsOf(tarball, kind).flatMap(([path, text]) =>
      [...text.matchAll(mention)]
        .filter(([, found]) => found !== version)
        .map(([, found]) => `${path} has the version ${found}, and not ${version}`),
    ),
  );
}
