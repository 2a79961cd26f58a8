/** Groups a host's files into sessions, each with the subagents that it started, however deeply nested. */
import type { Transcript } from './transcript.ts';

interface Member {
  readonly transcript: Transcript;
}

export interface Family<File extends Member = Member> {
  readonly id: string | null;
  /** `null` if only its subagents have files. */
  readonly session: File | null;
  readonly subagents: File[];
  /** As the session says or, if it has no file, its subagents. `null` if they do not say. */
  inWorkspace: boolean | null;
}

export function familiesOf<File extends Member>(files: readonly File[]): Family<File>[] {
  const families: Family<File>[] = [];
  const byId = new Map<string | null, Family<File>>();
  const parents = new Map<string | null, string>();
  const add = (id: string | null, session: File | null): Family<File> => {
    const family = { id, session, subagents: [], inWorkspace: session?.transcript.inWorkspace ?? null };
    families.push(family);
    if (byId.get(id)?.inWorkspace !== true) byId.set(id, family);
    return family;
  };

  for (const file of files) {
    const { id, parentId } = file.transcript;
    if (parentId === null) add(id, file);
    else parents.set(id, parentId);
  }
  for (const file of files) {
    const { parentId, inWorkspace } = file.transcript;
    if (parentId === null) continue;
    let root = parentId;
    // Damaged files may name each other as parents.
    for (const seen = new Set<string>(); !byId.has(root) && !seen.has(root); root = parents.get(root) ?? root)
      seen.add(root);
    const family = byId.get(root) ?? add(root, null);
    family.subagents.push(file);
    if (!family.session && !family.inWorkspace) family.inWorkspace = inWorkspace ?? family.inWorkspace;
  }
  return families;
}
