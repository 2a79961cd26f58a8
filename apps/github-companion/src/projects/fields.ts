/** A project's fields: how the model sees them, and how the names and values that it gives become GitHub's ids. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { clipped, untrusted } from '../results/text.ts';

const MAX_LISTED_CHARS = 1200;

export type Option = Readonly<Record<'id' | 'name', string>>;

export interface Field extends Option {
  readonly dataType: string;
  readonly options: readonly Option[];
}

export type Given = string | number | readonly string[] | null;

export interface Setting {
  readonly field: Field;
  /** GitHub's `ProjectV2FieldValue`. Absent to clear the field. */
  readonly value: object | undefined;
  /** The value as the project spells it. */
  readonly shown: string;
}

type Reader = (text: string, field: Field, given: Given) => Omit<Setting, 'field'>;

/** The other kinds, such as labels and assignees, belong to the issue and not to the project. */
const READERS: Readonly<Record<string, Reader>> = {
  TEXT: (text) => ({ value: { text }, shown: text }),
  NUMBER(text, { name }) {
    if (Number.isFinite(Number(text))) return { value: { number: Number(text) }, shown: text };
    throw new Refusal(422, `${name} takes a number.`);
  },
  DATE(text, { name }) {
    if (z.iso.date().safeParse(text.trim()).success) return { value: { date: text.trim() }, shown: text };
    throw new Refusal(422, `${name} takes a date, as YYYY-MM-DD.`);
  },
  SINGLE_SELECT(text, field) {
    const { id, name } = named(text, field.options, `option of ${field.name}`);
    return { value: { singleSelectOptionId: id }, shown: name };
  },
  ITERATION(text, field) {
    const { id, name } = named(text, field.options, `iteration of ${field.name}`);
    return { value: { iterationId: id }, shown: name };
  },
  MULTI_SELECT(text, field, given) {
    // An item shows its options with commas between, and a model gives them back that way.
    const isOneName = field.options.some(({ name }) => name === text);
    const names = typeof given === 'string' && !isOneName ? given.split(',') : [given].flat();
    const chosen = names.map((each) => named(String(each), field.options, `option of ${field.name}`));
    return {
      value: { multiSelectOptionIds: chosen.map(({ id }) => id) },
      shown: chosen.map(({ name }) => name).join(', '),
    };
  },
};

export function settingOf(name: string, given: Given, fields: readonly Field[]): Setting {
  const field = named(name, fields, 'field');
  const read = READERS[field.dataType];
  if (read === undefined)
    throw new Refusal(
      422,
      `${field.name} is not the project's own field. Change it on the issue or pull request.`,
    );
  const text = String(given ?? '');
  return text.trim() === '' ? { field, value: undefined, shown: '' } : { field, ...read(text, field, given) };
}

/** One line for each field that can be set. */
export function renderFields(fields: readonly Field[]): string[] {
  return fields
    .filter(({ dataType }) => dataType in READERS)
    .map(({ name, dataType, options }) => {
      const choices = options.map((option) => option.name).join(dataType === 'MULTI_SELECT' ? ', ' : ' | ');
      return `${name}: ${choices || dataType.toLowerCase()}`;
    });
}

/** Names often carry an emoji, as in "✅ Done". A looser match counts only when it is the only one. */
function named<Choice extends Option>(wanted: string, choices: readonly Choice[], kind: string): Choice {
  const spellings = [
    (name: string) => name,
    (name: string) =>
      name.replace(/[\p{Extended_Pictographic}\p{Variation_Selector}\p{Cf}\s]/gu, '').toLowerCase() || name,
  ];
  for (const spell of spellings) {
    const [match, another] = choices.filter(({ name }) => spell(name) === spell(wanted));
    if (match && !another) return match;
  }
  const names = untrusted(clipped(choices.map(({ name }) => name).join(', '), MAX_LISTED_CHARS));
  throw new Refusal(
    422,
    `“${clipped(wanted, 100)}” names no single ${kind}, so nothing was changed. Choose from:\n${names}`,
  );
}
