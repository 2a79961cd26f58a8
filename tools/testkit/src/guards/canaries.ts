/** Which values count as secrets without a test having to say so, and where they have got to. */
import { handedOut } from '@dsh-tack/stand-ins/secrets';
import { parse } from '../libraries.ts';
import type { HomeFile } from './home-files.ts';

export const CREDENTIALS_FILE = '.credentials.yaml';

/** A kill or a full disk leaves the store's own temporary file beside it. */
const CREDENTIAL_STORE = /^\.credentials\.yaml(?:\.[^/]+\.tmp)?$/;
const SECRET_NAME = /(?:TOKEN|SECRET|KEY|PASSWORD)$/;

/** Anything shorter turns up in ordinary text. */
const MIN_LENGTH = 8;

/** What stand-ins handed out, what the store holds now, and the environment's tokens and proxy passwords. */
export function canariesOf(files: readonly HomeFile[], env: Readonly<Record<string, string>>): string[] {
  const store = files.find(({ path }) => path === CREDENTIALS_FILE)?.text ?? '';
  // A JSON record is no secret by itself, and the tokens in it came from a stand-in.
  const stored = Object.values(Object(parse(store, { logLevel: 'silent' })) as object)
    .map(String)
    .filter((value) => !value.startsWith('{'));
  const inEnv = Object.entries(env).map(([name, value]) =>
    SECRET_NAME.test(name) ? value : decodeURIComponent(URL.parse(value)?.password ?? ''),
  );
  return [...handedOut, ...stored, ...inEnv]
    .map((secret) => secret.trim())
    .filter(({ length }) => length >= MIN_LENGTH);
}

export function leaksOf(secrets: readonly string[], places: readonly HomeFile[]): string[] {
  const spellings = [...new Set(secrets.flatMap(spellingsOf))];
  return places
    .filter(({ path }) => !CREDENTIAL_STORE.test(path))
    .flatMap(({ path, text }) => {
      const found = spellings.find((spelling) => text.includes(spelling));
      return found === undefined ? [] : [`A secret appears in ${path}: ${found}`];
    });
}

function spellingsOf(secret: string): string[] {
  const spellings = [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1)];
  // Inside a longer value, such as a Basic header, base64 depends on where the secret starts.
  const inBase64 = [0, 1, 2].map((start) => {
    const bytes = Buffer.from(secret).subarray(start);
    return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64');
  });
  return [...spellings, ...inBase64.filter(({ length }) => length >= MIN_LENGTH)];
}
