/** Keeps a result within its budget. A result that was cut says what is missing and how to get it. */

export interface More {
  readonly left_out: string;
  /** The arguments to add to the same call. */
  readonly next: Readonly<Record<string, number | string>>;
}

export function renderMore(more: More | undefined): string | undefined {
  if (more === undefined) return undefined;
  const next = Object.entries(more.next).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return `Not shown: ${more.left_out}. Continue with ${next.join(', ')}.`;
}

/**
 * The fullest value whose text fits. `take` builds one that holds up to `size` characters or items.
 * It never holds less than one, so following continuations always comes to an end.
 */
export function fitted<Value>(
  budget: number,
  render: (value: Value) => string,
  take: (size: number) => Value,
): Value {
  const fits = (size: number): boolean => render(take(size)).length <= budget;
  if (fits(budget)) return take(budget);

  let [fitting, tooLarge] = [1, budget];
  while (tooLarge - fitting > 1) {
    const middle = (fitting + tooLarge) >> 1;
    if (fits(middle)) fitting = middle;
    else tooLarge = middle;
  }
  return take(fitting);
}

/** About `size` characters from `start`, ending after a line where there is one, and never inside a character. */
export function excerpt(text: string, start: number, size: number): string {
  const piece = text.slice(start, start + size);
  if (start + size >= text.length) return piece;
  const wholeLines = piece.slice(0, piece.lastIndexOf('\n') + 1);
  return wholeLines || (/[\uD800-\uDBFF]$/.test(piece) ? text.slice(start, start + size + 1) : piece);
}
