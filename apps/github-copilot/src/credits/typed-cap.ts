/** Reads a cap as people type it. */
import { MAX_CAP } from './cap-names.ts';

const GROUPED = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const PLAIN = /^(?:\d+\.?\d*|\.\d+)$/;

/** Null is no cap, and undefined is no number. A comma groups thousands where it can, and is else a decimal mark. */
export function capIn(typed: string): number | null | undefined {
  const text = typed.normalize('NFKC').replaceAll(/\s/g, '').replace('。', '.');
  if (text === '') return null;
  const digits = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return PLAIN.test(digits) && Number(digits) <= MAX_CAP ? Number(digits) : undefined;
}
