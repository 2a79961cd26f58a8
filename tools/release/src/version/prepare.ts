/** Makes the commit that prepares a release: versions and changelogs, by `nx release`. It tags and pushes nothing. */
import { execa } from 'execa';
import { standingsOf } from '../plan/standing.ts';
import { git, gitLines, requireWholeCommit } from '../workspace/git.ts';
import { nx } from '../workspace/nx.ts';
import { readPackages } from '../workspace/packages.ts';
import { parseBumps, requireReason } from './bumps.ts';
import { moveMentions } from './mentions.ts';

/** Gives the commit's subject. */
export async function prepare(root: string, words: readonly string[]): Promise<string> {
  const bumps = parseBumps(words, await readPackages(root));
  await requireWholeCommit(root);
  const standings = await standingsOf([...bumps.keys()]);
  for (const [pkg, next] of bumps) requireReason(pkg, next, standings.get(pkg) ?? 'unchanged');

  const subject = `Release ${[...bumps].map(([{ project }, next]) => `${project} ${next}`).join(', ')}`;
  try {
    for (const [pkg, next] of bumps) {
      await nx(root, ['release', 'version', next, `--projects=${pkg.project}`]);
      await nx(root, ['release', 'changelog', next, `--projects=${pkg.project}`, `--from=${pkg.tag}`]);
      await moveMentions(pkg, next);
    }
    const changed = await gitLines(root, 'diff', '--name-only');
    await execa('prettier', ['--write', ...changed], { cwd: root, preferLocal: true });
    await git(root, 'commit', '--all', '--message', subject);
  } catch (error) {
    // Nothing else was uncommitted, so this undoes only the lines above.
    await git(root, 'reset', '--hard');
    throw error;
  }
  return subject;
}
