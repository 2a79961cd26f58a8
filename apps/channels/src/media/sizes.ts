/** Sizes as people read them. */

export const MB = 1024 * 1024;

export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return bytes === 1 ? '1 byte' : `${bytes} bytes`;
  const [amount, unit] = bytes < MB ? [bytes / 1024, 'KB'] : [bytes / MB, 'MB'];
  return `${Number(amount.toFixed(1))} ${unit}`;
}
