/** JSON that is safe to print: `JSON.stringify` lets through some characters that a terminal acts on. */
export function jsonOf(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escaped);
}

export function jsonFileOf(value: unknown): string {
  return `${jsonOf(value)}\n`;
}
