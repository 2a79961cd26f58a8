/** Tells a secret that is written out from a reference to one, and keeps secrets out of names. */
import { fieldsOf } from '../transcripts/fields.ts';
import { stringOf } from './formats/data.ts';

const MAX_NAME_LENGTH = 160;
const MAX_VALUE_LENGTH = 4000;
const MAX_NESTING = 4;

/** Tokens that their issuer marks with a prefix. */
const MARKED_TOKEN =
  /(?<![a-z\d])(?:gh[pousr]_[a-z\d]{20,}|github_pat_\w{20,}|(?:glpat|xox[abpr]|sk)-(?=[\w-]{0,60}[a-z\d]{12})(?=[\w-]{0,60}\d)[\w-]{16,}|[sr]k_live_\w{16,}|AKIA[A-Z\d]{16}|AIza[\w-]{30,}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]+)/gi;
const SECRET_NAME =
  /(?:token|secret|passw(?:or)?d|authorization|cookie|apikey|accesskey|(?:^|[_-])(?:key|pat|pass|auth))$/i;
const PUBLIC_NAME = /public|publishable|(?:project|cache|sort|partition|primary|space)[_-]?key/i;
const REFERENCE =
  /\$[{(A-Z_]|^\$\w+$|\{\{|%\w+%|^(?:op|env|vault|keychain):|^(?:[.~]{0,2}|[A-Z]:)[\\/]|^https?:|^[A-Z]+(?:_[A-Z]+)+$/;
const PLACEHOLDER =
  /^[<[{-]|your|example|placeholder|change.?me|replace|dummy|redacted|[_-]here$|x{4}|\*{3}|\.{3}|\s/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@([^\s/:]*)/;
const ASSIGNMENT = /(?:^|[?&;])([\w-]+)[=:] ?(?=([^&;]+))/g;

/** A name from a file, short and without any token that was pasted into it. */
export function shownName(name: string): string {
  return name.slice(0, MAX_VALUE_LENGTH).replace(MARKED_TOKEN, '[redacted]').slice(0, MAX_NAME_LENGTH);
}

export function isLocalHost(hostname: string): boolean {
  return /^(?:127\.|0\.0\.0\.0$|\[::1?\]$|[\w-]+$)|\.(?:localhost|local|internal|test)$/i.test(hostname);
}

/** Whether any value in these settings is a secret. In a list, a value is named by the flag before it. */
export function holdsSecret(value: unknown, name = '', depth = 0): boolean {
  if (typeof value === 'string') return isSecretText(name, value.slice(0, MAX_VALUE_LENGTH).trim());
  // Under `env_http_headers`, Codex takes the names of variables.
  if (depth === MAX_NESTING || name === 'env_http_headers') return false;
  if (Array.isArray(value)) {
    const flagBefore = (index: number): string => /^--[\w-]+$/.exec(stringOf(value[index - 1]))?.[0] ?? '';
    return value.some((item, index) => holdsSecret(item, flagBefore(index), depth + 1));
  }
  return Object.entries(fieldsOf(value)).some(([key, item]) => holdsSecret(item, key, depth + 1));
}

function isSecretText(name: string, text: string): boolean {
  if (text.match(MARKED_TOKEN)?.some((token) => !PLACEHOLDER.test(token))) return true;
  const [, password, hostname = ''] = URL_PASSWORD.exec(text) ?? [];
  if (password !== undefined && !isLocalHost(hostname) && isLiteral(password)) return true;
  const pairs = [[text, name, text], ...text.matchAll(ASSIGNMENT)];
  return pairs.some(([, key = '', value = '']) => {
    const credential = value.replace(/^(?:bearer|basic|token) +/i, '');
    return SECRET_NAME.test(key) && !PUBLIC_NAME.test(key) && credential.length >= 8 && isLiteral(credential);
  });
}

function isLiteral(value: string): boolean {
  const isStockWord = /^(?:pass(?:word)?|secret|token|required|optional|disabled|[a-z]+_credentials)$/i.test(
    value,
  );
  return !isStockWord && !REFERENCE.test(value) && !PLACEHOLDER.test(value);
}
