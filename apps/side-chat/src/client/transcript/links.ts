/** A link may be defined in one piece and used in another. A definition draws nothing, so it can be repeated. */
import type { Line } from './lines.ts';

const DEFINITION = /^ {0,3}\[([^[\]\\\n]{1,200})\]:\s*<?((?:https?|mailto):[^\s<>\\]+)/i;
const LABEL = /\[([^[\]]{1,200})\]/g;

/** Gives a function that puts before a piece the definitions that it uses. */
export function linkDefiner(lines: readonly Line[]): (piece: string) => string {
  const addresses = new Map<string, string>();
  lines.forEach(({ text, place }, index) => {
    if (place !== 'prose' || !text.includes(']:')) return;
    // The address may be on the next line.
    const [, label = '', address] = DEFINITION.exec(text + (lines[index + 1]?.text ?? '')) ?? [];
    const key = keyOf(label);
    if (address !== undefined && key !== '' && !addresses.has(key)) addresses.set(key, address);
  });
  if (addresses.size === 0) return (piece) => piece;

  return (piece) => {
    const used = new Set(Array.from(piece.matchAll(LABEL), ([, label = '']) => keyOf(label)));
    const definitions = [...used].flatMap((key) => {
      const address = addresses.get(key);
      return address === undefined ? [] : `[${key}]: <${address}>\n\n`;
    });
    return definitions.join('') + piece;
  };
}

function keyOf(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase();
}
