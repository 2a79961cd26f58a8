/** A pull request's head against its base: its commits, its files, and the tree that a merge would give. */
import { applyPatch, createPatch } from 'diff';
import { changesBetween, type FileChange } from '../git/changes.ts';
import type { Commit, GitObjects } from '../git/objects.ts';
import { stateOf, type Repository } from '../world.ts';
import type { Pull } from './state.ts';

type Compared = Pick<Pull, 'repository' | 'tips'>;

/** A large diff is asked for again with each of its pages. */
const diffsOf = stateOf((_repository: Repository) => new Map<string, FileChange[]>());

/** The oldest first. */
export function commitsOf({ repository: { git }, tips }: Compared): Commit[] {
  const historyOf = (sha: string): Commit[] => {
    const tip = git.resolve(sha);
    return tip ? git.objects.history(tip) : [];
  };
  const inBase = new Set(historyOf(tips.base));
  return historyOf(tips.head)
    .filter((commit) => !inBase.has(commit))
    .reverse();
}

export function isBehind({ repository, tips }: Compared): boolean {
  return commitsOf({ repository, tips: { head: tips.base, base: tips.head } }).length > 0;
}

export function filesOf(pull: Compared): FileChange[] {
  const { ancestor, head = '' } = treesOf(pull);
  const known = diffsOf(pull.repository);
  const key = `${ancestor} ${head}`;
  const files = known.get(key) ?? changesBetween(pull.repository.git.objects, ancestor, head);
  known.set(key, files);
  return files;
}

/** Absent when the two sides conflict. */
export function mergedTree(pull: Compared): string | undefined {
  const { objects } = pull.repository.git;
  const trees = treesOf(pull);
  const [ancestor, theirs] = [objects.filesOf(trees.ancestor), objects.filesOf(trees.head)];
  const merged = objects.filesOf(trees.base);
  for (const path of new Set([...ancestor.keys(), ...theirs.keys()])) {
    const [was, ours, wanted] = [ancestor.get(path), merged.get(path), theirs.get(path)];
    if (was?.sha === wanted?.sha && was?.mode === wanted?.mode) continue;
    const isPlain = ours?.sha === was?.sha || ours?.sha === wanted?.sha;
    const sha = isPlain
      ? wanted?.sha
      : was && ours && wanted && mergedBlob(objects, was.sha, ours.sha, wanted.sha);
    if (!isPlain && sha === undefined) return undefined;
    if (wanted && sha) merged.set(path, { ...wanted, sha });
    else merged.delete(path);
  }
  return objects.writeTree(merged);
}

function mergedBlob(objects: GitObjects, was: string, ours: string, theirs: string): string | undefined {
  const text = (sha: string): string => objects.blob(sha)?.toString() ?? '';
  const merged = applyPatch(text(ours), createPatch('', text(was), text(theirs), '', '', { context: 1 }));
  return merged === false ? undefined : objects.writeBlob(merged);
}

function treesOf({
  repository: { git },
  tips,
}: Compared): Record<'ancestor' | 'base' | 'head', string | undefined> {
  const [base, head] = [git.resolve(tips.base), git.resolve(tips.head)];
  return {
    ancestor: base && head && git.objects.mergeBase(base, head)?.tree,
    base: base?.tree,
    head: head?.tree,
  };
}
