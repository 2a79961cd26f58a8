/** Decides what one wish does to the file that is there. */
import { posix } from 'node:path';
import { blobSha } from '../files/blobs.ts';
import { foldersAbove, type TreeEntry } from '../files/tree.ts';
import { clipped } from '../results/text.ts';
import type { Base } from './base.ts';
import { editFile } from './edits.ts';
import { refused, type Change, type Wish } from './push.ts';

/** Halving a smaller file is an ordinary rewrite, and no model runs out of output that soon. */
const MIN_GUARDED_BYTES = 1024;
/** A blob arrives in base64, and has to fit one reply. */
const MAX_EDITED_MEGABYTES = 10;

/** Absent when the file is already as it is wanted. */
export async function changeFor(
  wish: Wish,
  base: Base | undefined,
  mayShrink: boolean,
): Promise<Change | undefined> {
  const { path, from, bytes, edits } = wish;
  const old = base && (await entryToChange(wish, base));
  if (wish.sha !== undefined && !old?.sha.startsWith(wish.sha))
    throw refused(`${path} ${old ? `now has sha ${old.sha}` : 'does not exist'}. Read it again.`, 409);

  const wasExecutable = old?.kind === 'executable';
  const common = {
    path,
    from,
    executable: wish.executable ?? wasExecutable,
    wasExecutable,
    oldSha: old?.sha,
    oldSize: old?.size,
  };
  if (base === undefined || old === undefined) {
    if (bytes) return { ...common, action: 'add', bytes, sha: blobSha(bytes) };
    throw refused(`The branch has no ${path}. Paths are case-sensitive: list its folder.`, 404);
  }
  if (wish.delete) return { ...common, action: 'delete', sha: null };

  let change: Change | undefined;
  if (edits) {
    if ((old.size ?? 0) > MAX_EDITED_MEGABYTES * 1024 * 1024)
      throw refused(
        `${path} is over ${MAX_EDITED_MEGABYTES} MB, too large to edit. Replace it whole, with from.`,
        413,
      );
    const original = await base.read(old.sha);
    const edited = await editFile(path, original, edits);
    change = { ...common, action: 'edit', original, bytes: edited, sha: blobSha(edited) };
  } else if (bytes) {
    if (from === undefined && !mayShrink)
      refuseFragment(path, old.size ?? (await base.read(old.sha)).length, bytes.length);
    change = { ...common, action: 'replace', bytes, sha: blobSha(bytes) };
  }
  if (change && change.sha !== old.sha) return change;
  return common.executable === wasExecutable ? undefined : { ...common, action: 'chmod', sha: old.sha };
}

/** GitHub would put a file in the place of a whole folder, or make a document the target of a link. */
async function entryToChange({ path, delete: isDeleted }: Wish, base: Base): Promise<TreeEntry | undefined> {
  for (const folder of foldersAbove(path)) {
    const entry = await base.tree.entry(folder);
    if (entry && entry.kind !== 'folder') throw await inTheWay(folder, entry, base);
  }
  const entry = await base.tree.entry(path);
  const isChangeable =
    entry === undefined || ['file', 'executable', isDeleted && 'link'].includes(entry.kind);
  if (isChangeable) return entry;
  throw await inTheWay(path, entry, base);
}

async function inTheWay(path: string, { kind, sha }: TreeEntry, base: Base): Promise<Error> {
  if (kind === 'folder') return refused(`${path} is a folder. Name each file in it.`);
  if (kind === 'submodule') return refused(`${path} is a submodule. Commit to its own repository.`);
  if (kind !== 'link')
    return refused(`${path} is a file, not a folder. Delete it in a commit of its own first.`);
  const target = (await base.read(sha)).toString();
  const resolved = posix.isAbsolute(target) ? target : posix.join(posix.dirname(path), target);
  return refused(
    `${path} is a symbolic link to ${JSON.stringify(clipped(resolved, 300))}. Write there instead.`,
  );
}

/** A model whose output runs out sends the start of a file as the whole of it. */
function refuseFragment(path: string, oldSize: number, size: number): void {
  if (size >= oldSize / 2 || (size > 0 && oldSize < MIN_GUARDED_BYTES)) return;
  throw refused(
    `content would shrink ${path} from ${oldSize} to ${size} bytes. Use edits to change a part, or set allow_shrink if this is the whole file.`,
  );
}
