/** Every package whose code is in a tarball has its licence there too. */
import { NOTICE_SEPARATOR } from '@dsh-tack/build';
import { BUNDLE } from './files.ts';
import { textsOf, type Tarball } from './tarball.ts';

/** The bundler names each file above its code. */
const BUNDLED_FILE = /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\/\S+$/gm;

export function licenceFaults(tarball: Tarball): string[] {
  const notices = (tarball.files.get('lib/THIRD_PARTY_NOTICES.txt')?.toString() ?? '')
    .split(NOTICE_SEPARATOR)
    .map((notice) => ({ name: notice.slice(0, notice.indexOf(' ')), hasText: notice.trim().includes('\n') }));
  const bundled = textsOf(tarball, BUNDLE).flatMap(([, source]) =>
    [...source.matchAll(BUNDLED_FILE)].flatMap(([, name]) => name ?? []),
  );
  const unlicensed = new Set([
    ...bundled.filter((name) => !notices.some((notice) => notice.name === name)),
    ...notices.filter(({ name, hasText }) => name !== '' && !hasText).map(({ name }) => name),
  ]);
  return [...unlicensed].map((name) => `${name} is bundled without its licence`);
}
