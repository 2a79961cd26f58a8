/** How a question's options are marked, and which of them a typed answer means. */
import type { Question } from '@dsh-tack/host';
import type { Decision } from './card.ts';

export interface MarkedOption {
  readonly marker: string;
  readonly label: string;
  readonly description?: string | undefined;
}

const LIST_SEPARATORS = /[\s,;、和]+|\band\b/;
/** A choice with a remark, as in "2, but quickly". A digit after the comma would make it "2,000". */
const REMARKED = /^([^\n]{1,40}?)[,，;；]\s*([^\d\s].*)$/s;

/** No longer text only names options. Folding it would take long, since one character can become eighteen. */
const MAX_CHOICE_LENGTH = 5000;

/** Letters where labels hold numbers: among "2 cores" and "4 cores", the answer "2" must not mean the second. */
export function markedOptions({ options = [] }: Question): MarkedOption[] {
  const labels = new Set(options.map(({ label }) => shortFormOf(label)));
  const markers = [...labels].some((label) => /\d/.test(label)) ? lettersBesides(labels) : undefined;
  return options.map((option, index) => ({ ...option, marker: markers?.next().value ?? `${index + 1}` }));
}

/** A to Z, then AA to ZZ and so on. An option that is called "C" keeps that letter from the others. */
function* lettersBesides(labels: ReadonlySet<string>): Generator<string, never> {
  for (let index = 0; ; index += 1) {
    const letters = String.fromCharCode(65 + (index % 26)).repeat(1 + Math.floor(index / 26));
    if (!labels.has(folded(letters))) yield letters;
  }
}

/** Words that name no option are the person's own answer, and are kept as written. */
export function readAnswer(
  text: string,
  options: readonly MarkedOption[],
  isMultiple: boolean,
): Decision | undefined {
  if (text.length > MAX_CHOICE_LENGTH) return { kind: 'answer', selected: [], custom: text };
  const selected = labelsIn(text, options);
  if (selected) return isMultiple || selected.length === 1 ? { kind: 'answer', selected } : undefined;
  const isMissedNumber = options[0]?.marker === '1' && /^\d{1,2}(?:[\s,、]+\d{1,2})*$/.test(folded(text));
  if (isMissedNumber || text === '') return undefined;

  const [, lead = '', remark = ''] = REMARKED.exec(text) ?? [];
  const chosen = labelsIn(lead, options);
  if (chosen === undefined) return { kind: 'answer', selected: [], custom: text };
  // The agent never saw the markers, and a single choice cannot have both a label and words.
  return isMultiple
    ? { kind: 'answer', selected: chosen, custom: remark }
    : { kind: 'answer', selected: [], custom: [...chosen, remark].join(', ') };
}

/** Nothing unless the whole text is options. */
function labelsIn(text: string, options: readonly MarkedOption[]): string[] | undefined {
  const labels = new Map<string, string>();
  for (const { label } of options) labels.set(shortFormOf(label), label);
  for (const { label } of options) labels.set(folded(label), label);
  for (const { marker, label } of options)
    labels.set(folded(marker), label).set(folded(`${marker}. ${label}`), label);

  const whole = folded(text);
  for (const pieces of [[whole], whole.split(/[,;、]/), whole.split(LIST_SEPARATORS)]) {
    const found = pieces.map(folded).flatMap((piece) => (piece === '' ? [] : [labels.get(piece)]));
    if (found.length > 0 && found.every((label) => label !== undefined)) return [...new Set(found)];
  }
  return undefined;
}

function shortFormOf(label: string): string {
  return folded(label.replace(/\(recommended\)$/i, ''));
}

function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/[.。!]$/, '')
    .trim();
}
