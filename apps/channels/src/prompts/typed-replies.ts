/** Reply codes and yes or no, read as people type them on phones. */
import { randomInt } from 'node:crypto';

export interface CodedReply {
  readonly code: string;
  /** The other words, as they were written. */
  readonly rest: string;
}

const CODE = /([zｚ][\s-]?)?(?<![\d０-９])([\d０-９]{5})(?![\d０-９])[:：,，.。]?/giu;
const IN_QUOTES = /^["“「](.*)["”」][.。]?$/s;
const ONE_WORD = /^[\w,-]*$/;
/** In the middle of a longer text, what looks like a code is only mentioned. */
const MAX_REPLY_LENGTH = 60;

const YES = new Set(
  'yes y yeah yep yesplease ok okay sure allow approve 👍 是 是的 好 好的 行 可以 同意 允许 允許 批准 确认 確認 确定'.split(
    ' ',
  ),
);
const NO = new Set(
  'no n nope nothanks deny reject 👎 否 不 不是 不要 不行 不好 不可以 不同意 不允许 不允許 拒绝 拒絕 取消'.split(
    ' ',
  ),
);

/** The letter lets a code be told from a task even after a restart has forgotten it. */
export function newCode(): string {
  return `Z${randomInt(10_000, 100_000)}`;
}

/**
 * Finds a code however it is typed, even without its letter. One that is not open must stand as in a reply.
 * One that this run never gave out may be a part number, so it counts only with next to nothing beside it.
 */
export function codedReplyIn(
  written: string,
  isOpen: (code: string) => boolean,
  wasIssued: (code: string) => boolean,
): CodedReply | undefined {
  const text = written.trim().replace(IN_QUOTES, '$1');
  const isShort = text.length <= MAX_REPLY_LENGTH;
  for (const { 0: whole, 1: letter, 2: digits = '', index } of text.matchAll(CODE)) {
    const code = `Z${digits.normalize('NFKC')}`;
    const isAtEdge = index === 0 || index + whole.length === text.length;
    if (!isOpen(code) && !isShort && !isAtEdge) continue;
    const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
    const rest = `${before.trim()} ${after.trim()}`.trim();
    const isWord = letter !== undefined && !/[a-z\d]$/i.test(before) && !/^[a-z]/i.test(after);
    const isReply = wasIssued(code) || isCurt(rest) || (index === 0 && ONE_WORD.test(rest));
    if (isOpen(code) || (isWord && isReply) || verdictOf(rest)) return { code, rest };
  }
  return undefined;
}

/** The code of the request that is being replied to, if the quote has exactly one. */
export function quotedCodeIn(quote: string): string | undefined {
  const [code, ...others] = new Set(quote.match(/\bZ\d{5}\b/g));
  return others.length === 0 ? code : undefined;
}

export function verdictOf(text: string): 'yes' | 'no' | undefined {
  if (text.trim().length > MAX_REPLY_LENGTH) return undefined;
  const word = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.,:!。、~"“”\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu, '');
  if (YES.has(word)) return 'yes';
  return NO.has(word) ? 'no' : undefined;
}

/** Too short to be a task: a yes, a no, or an option's marker. */
export function isCurt(text: string): boolean {
  return verdictOf(text) !== undefined || /^(?:\d{1,2}|[a-z])[.。]?$/i.test(text.normalize('NFKC').trim());
}
