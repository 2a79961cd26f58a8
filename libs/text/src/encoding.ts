/** Text files as people save them: UTF-8 or, as Windows PowerShell and Notepad may, UTF-16 with a byte order mark. */

export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Nothing for bytes that are not such text. With `stream`, they may end in the middle of a character. */
export function unicodeText(bytes: Uint8Array, { stream = false } = {}): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream });
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
