/** Takes secrets out of text that is about to be logged or shown, such as a library's error. */
import { BoundedMap } from '@dsh-tack/evidence';

export const REDACTED = '[redacted]';

/** Anything shorter is no real secret, and replacing it would shred ordinary text. */
const MIN_SECRET_LENGTH = 8;
const MAX_REMEMBERED_SECRETS = 256;
const MAX_CAUSES = 4;

/** Catches secrets that this plugin never held, such as one pasted into the wrong field. */
const SECRET_SHAPES = new RegExp(
  [
    /(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,})/, // GitHub
    /(?<!\d)\d{6,12}(?::|%3A)[\w-]{30,}/, // Telegram
    /\btid=[^\s;"']{1,100};[^\s"']+/, // Copilot, after the exchange
    /(?<=:\/\/[^\s/:"]{0,100}:)[^\s/"]+(?=@)/, // a password in a URL, up to the last @ as `URL` reads it
  ]
    .map((shape) => shape.source)
    .join('|'),
  'g',
);

const spellingsBySecret = new BoundedMap<string, readonly string[]>(MAX_REMEMBERED_SECRETS);

export function rememberSecret(value: string): void {
  if (value.length < MIN_SECRET_LENGTH) return;
  spellingsBySecret.set(value, spellingsBySecret.get(value) ?? spellingsOf(value));
}

function spellingsOf(value: string): string[] {
  const inUrl = encodeURIComponent(value.toWellFormed());
  const inJson = JSON.stringify(value).slice(1, -1);
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  return [...new Set([value, inUrl, inForm, inJson, ...inBase64(Buffer.from(value))])];
}

/** Alone, and inside longer text such as `user:token`, where it may start at any byte of a group of three. */
function inBase64(bytes: Buffer): string[] {
  const groupsFrom = (start: number): Buffer =>
    bytes.subarray(start, bytes.length - ((bytes.length - start) % 3));
  return [bytes, ...[0, 1, 2].map(groupsFrom)].map((part) => part.toString('base64'));
}

export function scrub(text: string): string {
  return scrubKnown(text).replace(SECRET_SHAPES, REDACTED);
}

/** Only the secrets that this plugin has held, for text in which an example of one is in order. */
export function scrubKnown(text: string): string {
  // Longest first: one secret may contain another.
  const spellings = [...spellingsBySecret.values()].flat().sort((left, right) => right.length - left.length);
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, REDACTED), text);
}

export function holdsSecret(text: string): boolean {
  return scrub(text) !== text;
}

/** An error and its causes as one scrubbed line. The error object itself must not be logged or shown. */
export function safeMessage(error: unknown): string {
  const messages: string[] = [];
  let current = error;
  for (let depth = 0; depth <= MAX_CAUSES && current instanceof Error; depth += 1) {
    const { message } = current;
    if (message !== '' && !messages.some((earlier) => earlier.includes(message))) messages.push(message);
    // When every address of a host fails, Node gives the reasons only as members of an error with no message.
    current = current.cause ?? (current instanceof AggregateError ? current.errors[0] : undefined);
  }
  return scrub(messages.length > 0 ? messages.join(': ') : String(error));
}
