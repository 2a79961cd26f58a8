/** A sender's file name is any text at all. What is made of it here is safe in a path, a shell and a prompt. */

/** At four bytes a character, this stays within every file system's 255. */
const MAX_STEM_LENGTH = 48;
const EXTENSION = /(?:\.tar)?\.[a-z0-9]{1,16}$/i;

/** `tag` also keeps the result from being a name with a meaning, such as `AGENTS.md`, `.env` or `CON`. */
export function safeName(
  original: string | undefined,
  detectedExtension: string | undefined,
  tag: string,
): string {
  const base = (original ?? '').normalize('NFC').trim().split(/[/\\]/).at(-1) ?? '';
  const ownExtension = EXTENSION.exec(base)?.[0] ?? '';
  const words = base.slice(0, base.length - ownExtension.length).match(/[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu);
  const stem = Array.from(words?.join('-') ?? 'file')
    .slice(0, MAX_STEM_LENGTH)
    .join('');
  const extension = ownExtension || (detectedExtension === undefined ? '' : `.${detectedExtension}`);
  return `${stem}-${tag}${extension}`;
}
