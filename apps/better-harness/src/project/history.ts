/** The commits, churn and uncommitted changes of a workspace, which may be a subfolder of its repository. */
import { observed, sum, unknown } from '@dsh-tack/evidence';
import { contains, type Window } from '../scope/window.ts';
import { fieldsOf } from '../transcripts/fields.ts';
import { git, settingsWithoutFilters } from './git.ts';
import type { Commit, History, ProjectProfile } from './profile.ts';

const MAX_COMMITS = 500;
const MAX_CHURN = 10;
const NUMSTAT = [
  '--numstat',
  '-z',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=all',
  '--relative',
];
const COMMIT_START = /(?:^|\0)\n?commit /;
const CHANGE = /(?<=^|\0)\n?(\d+|-)\t(\d+|-)\t([^\0]+)/g;

interface Change {
  readonly path: string;
  readonly added: number;
  readonly deleted: number;
}

export async function readHistory(workspace: string, window: Window): Promise<ProjectProfile['history']> {
  try {
    const [log, diff] = await Promise.all([readLog(workspace, window), readDiff(workspace)]);
    return { ...log, diff };
  } catch (error) {
    const { code, stderr } = fieldsOf(error);
    if (code === 'ENOENT') return { unavailable: 'no-git' };
    const isOutside = /not a git repository|cannot change to/i.test(String(stderr));
    return { unavailable: isOutside ? 'no-repository' : 'git-failed' };
  }
}

async function readLog(workspace: string, window: Window): Promise<Omit<History, 'diff'>> {
  const ends = Object.entries({ since: window.since, until: window.until }).flatMap(([flag, at]) =>
    at === null ? [] : [`--${flag}=@${Math.max(0, Math.floor(at / 1000))} +0000`],
  );
  const log = await git(workspace, [
    ...['log', '--no-merges', '--root', `--max-count=${MAX_COMMITS + 1}`, '--format=commit %H %ct'],
    // A repository with no commit yet has no HEAD.
    ...[...NUMSTAT, ...ends, '--ignore-missing', 'HEAD', '--', '.'],
  ]);
  const entries = log.split(COMMIT_START).slice(1);
  const commits: Commit[] = [];
  const churn = new Map<string, number>();
  for (const entry of entries.slice(0, MAX_COMMITS)) {
    const [sha = '', seconds] = entry.split(/[ \0]/, 2);
    const at = Number(seconds) * 1000;
    if (!contains(window, at)) continue;
    const changes = changesIn(entry);
    commits.push({ sha, at, ...sizeOf(changes) });
    for (const { path } of changes) churn.set(path, (churn.get(path) ?? 0) + 1);
  }
  const unread =
    entries.length > MAX_COMMITS ? [unknown(`Only the latest ${MAX_COMMITS} commits are read.`)] : [];
  return {
    commits,
    commitCount: sum([observed(commits.length, 'git log'), ...unread]),
    churn: [...churn]
      .sort(([, left], [, right]) => right - left)
      .slice(0, MAX_CHURN)
      .map(([path, count]) => ({ path, commits: count })),
  };
}

async function readDiff(workspace: string): Promise<History['diff']> {
  const [settings, untracked] = await Promise.all([
    settingsWithoutFilters(workspace),
    git(workspace, ['ls-files', '--others', '--exclude-standard', '-z']),
  ]);
  const against = (tree: string): Promise<string> =>
    git(workspace, ['diff-index', ...NUMSTAT, tree.trim(), '--', '.'], settings);
  const diff = await against('HEAD').catch(async (error: unknown) => {
    if (!String(fieldsOf(error).stderr).includes("'HEAD'")) throw error;
    // Before the first commit, the work tree is compared with the empty tree.
    return against(await git(workspace, ['hash-object', '-t', 'tree', '--stdin']));
  });
  return { ...sizeOf(changesIn(diff)), untracked: untracked.split('\0').length - 1 };
}

/** A binary file has `-` for its lines. */
function changesIn(numstat: string): Change[] {
  return Array.from(numstat.matchAll(CHANGE), ([, added, deleted, path = '']) => ({
    path,
    added: Number(added) || 0,
    deleted: Number(deleted) || 0,
  }));
}

function sizeOf(changes: readonly Change[]): Pick<Commit, 'files' | 'added' | 'deleted'> {
  return {
    files: changes.length,
    added: changes.reduce((lines, { added }) => lines + added, 0),
    deleted: changes.reduce((lines, { deleted }) => lines + deleted, 0),
  };
}
