/** The edits that a page has not saved yet. No edit lies inside another. */
import { dequal } from 'dequal';
import { missingItemOf, startsWith, valueAt, withValueAt, type Edit, type Path } from '../edits.ts';

export type Draft = readonly Edit[];

export function applyDraft<Value>(saved: Value, draft: Draft): Value {
  return draft.reduce<unknown>((value, { path, to }) => withValueAt(value, path, to), saved) as Value;
}

/** An edit remembers what the user saw when they began it, however often the page refreshes meanwhile. */
export function withEdit(draft: Draft, saved: unknown, path: Path, to: unknown): Draft {
  const outer = draft.find((edit) => startsWith(path, edit.path));
  const edit = outer
    ? { ...outer, to: withValueAt(outer.to, path.slice(outer.path.length), to) }
    : { path, from: valueAt(saved, path), to };
  return [...without(draft, edit.path), edit];
}

export function without(draft: Draft, prefix: Path): Draft {
  return draft.filter(({ path }) => !startsWith(path, prefix));
}

export function changesIn(draft: Draft, prefix: Path): Draft {
  return draft.filter(({ path, from, to }) => startsWith(path, prefix) && !dequal(from, to));
}

/** Edits inside an item that has been removed become one edit of the whole item, which can then be kept. */
export function withRemovedItems(draft: Draft, before: unknown, after: unknown): Draft {
  const shown = applyDraft(before, draft);
  return draft.reduce<Draft>((edits, { path }) => {
    const item = missingItemOf(after, path);
    return item ? withEdit(edits, before, item, valueAt(shown, item)) : edits;
  }, draft);
}

/** What is left once `sent` is stored: only what the user typed while it was on its way. */
export function afterSave(draft: Draft, sent: Draft, saved: unknown): Draft {
  return draft
    .filter((edit) => !sent.includes(edit))
    .map((edit) =>
      sent.some(({ path }) => startsWith(path, edit.path))
        ? { ...edit, from: valueAt(saved, edit.path) }
        : edit,
    );
}
