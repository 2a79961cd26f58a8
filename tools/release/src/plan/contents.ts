/** A digest of what a package does, kept in its tag. It tells whether a change to the toolchain reached users. */
import { hash } from 'node:crypto';
import type { Tarball } from '../verify/tarball.ts';

/** A manual goes out with the next release, and causes none. */
export const MANUAL = /(?:^|\/)(?:README[^/]*|CHANGELOG)\.md$/;

/** The line for the tag's message. */
export function contentsLine({ files }: Tarball): string {
  const digests = [...files]
    .filter(([path]) => !MANUAL.test(path))
    .map(([path, bytes]) => `${hash('sha256', bytes)}  ${path}\n`);
  return `Contents: ${hash('sha256', digests.join(''))}`;
}
