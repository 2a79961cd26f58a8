/** A tree as the model sees it: one line for each folder, within the budget. */
import { fitted, renderMore, type More } from '../results/budget.ts';
import { lines, untrusted } from '../results/text.ts';
import { joinPath, splitPath, type Kind, type Tree } from './tree.ts';

/** For a tree that has to be read a folder at a time. */
const MAX_READS_A_CALL = 20;
const MARKS: Readonly<Record<Kind, string>> = {
  file: '',
  folder: '/',
  executable: '*',
  link: '(link)',
  submodule: '(submodule)',
};

interface Row {
  readonly path: string;
  readonly type: Kind;
}

export interface TreeView {
  readonly subject: string;
  readonly entries: readonly Row[];
  readonly more: More | undefined;
}

export interface Walk {
  readonly path: string;
  readonly depth: number;
  /** The path of the last entry that was shown. */
  readonly after: string | undefined;
}

export async function viewTree(subject: string, tree: Tree, walk: Walk, budget: number): Promise<TreeView> {
  const rows: Row[] = [];
  let [chars, isCut] = [0, false];
  for await (const row of rowsBelow(tree, walk)) {
    isCut = rows.length > 0 && (chars > budget || tree.reads > MAX_READS_A_CALL);
    if (isCut) break;
    rows.push(row);
    chars += splitPath(row.path).name.length + 1;
  }
  return fitted(budget, renderTree, (size): TreeView => {
    const entries = rows.slice(0, size);
    const more = { left_out: 'the rest of the tree', next: { after: entries.at(-1)?.path ?? '' } };
    return { subject, entries, more: isCut || size < rows.length ? more : undefined };
  });
}

export function renderTree({ subject, entries, more }: TreeView): string {
  if (entries.length === 0) return `${subject}: none`;
  const folders = Map.groupBy(entries, ({ path }) => splitPath(path).folder);
  const rows = [...folders].map(([folder, inside]) => {
    const names = inside.map(({ path, type }) => quoted(splitPath(path).name) + MARKS[type]);
    return `${quoted(folder)}/: ${names.join(' ')}`;
  });
  return lines(`${subject}, by folder (* is executable):`, untrusted(rows.join('\n')), renderMore(more));
}

/** A folder's own entries come before those of its folders, so the first line is an overview. */
async function* rowsBelow(tree: Tree, { path, depth, after }: Walk): AsyncGenerator<Row> {
  const entries = [...((await tree.folder(path)) ?? [])].sort(([left], [right]) => (left < right ? -1 : 1));
  const [shown = '', deeper] = after?.slice(path === '' ? 0 : path.length + 1).split('/') ?? [];
  const isInside = deeper !== undefined;
  for (const [name, { kind }] of entries) {
    if (!isInside && name > shown) yield { path: joinPath(path, name), type: kind };
  }
  if (depth === 1) return;
  for (const [name, { kind }] of entries) {
    if (kind !== 'folder' || (isInside && name < shown)) continue;
    const resumed = isInside && name === shown ? after : undefined;
    yield* rowsBelow(tree, { path: joinPath(path, name), depth: depth - 1, after: resumed });
  }
}

/** A space or a mark inside a name would pass for the end of it. */
function quoted(name: string): string {
  return /[\s"*:]|\)$/.test(name) ? JSON.stringify(name) : name;
}
