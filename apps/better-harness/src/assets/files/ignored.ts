/** What git ignores is generated or personal: it may be absent from a checkout, and it is not shared. */
import { gitSync } from '../../project/git.ts';

const CHECK_IGNORE = ['check-ignore', '-z', '--stdin', '--verbose', '--non-matching'];
/** The file, line and pattern that decide, and then the path. */
const ANSWER = /[^\0]*\0\d*\0([^\0]*)\0([^\0]*)\0/g;
const FATAL = 128;
const MAX_RUNS = 200;

/** Paths are relative to the folder. Without git, or outside a repository, nothing is ignored. */
export function ignoredByGit(folder: string, paths: readonly string[]): ReadonlySet<string> {
  const ignored = new Set<string>();
  let unasked = [...new Set(paths)];
  for (let run = 0; run < MAX_RUNS && unasked.length > 0; run += 1) {
    // Any repository has an answer for the folder itself.
    const { status, stdout } = gitSync(folder, CHECK_IGNORE, ['.', ...unasked].join('\0'));
    const answers = [...stdout.matchAll(ANSWER)];
    for (const [, pattern = '', path = ''] of answers) if (/^[^!]/.test(pattern)) ignored.add(path);
    // Git stops at a path in a submodule, behind a link or outside the repository. The rest are asked again.
    unasked = status === FATAL && answers.length > 0 ? unasked.slice(answers.length) : [];
  }
  return ignored;
}
