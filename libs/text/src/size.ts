export const KIB = 1024;
export const MIB = KIB * KIB;

const UNITS = ['KiB', 'MiB', 'GiB'];

export function sizeInWords(bytes: number): string {
  if (bytes < KIB) return `${bytes} B`;
  const amounts = UNITS.map((_, index) => Number((bytes / KIB ** (index + 1)).toFixed(1)));
  const index = amounts.findIndex((amount) => amount < KIB);
  return `${amounts.at(index)} ${UNITS.at(index)}`;
}
