/** Named in nx.json. Nx's own renderer wants conventional commits, and omits those to the libs that an app bundles. */
import { earlierVersions, gitLines } from '../workspace/git.ts';
import { bundledProjects, readProjects } from '../workspace/nx.ts';
import { isPrerelease, readPackages, tagOf } from '../workspace/packages.ts';

interface Entry {
  readonly project: string;
  readonly changelogEntryVersion: string;
}

export default class ChangelogRenderer {
  readonly #entry: Entry;

  constructor(entry: Entry) {
    this.#entry = entry;
  }

  async render(): Promise<string> {
    const { project, changelogEntryVersion: version } = this.#entry;
    const pkg = (await readPackages(process.cwd())).find((each) => each.project === project);
    if (pkg === undefined) throw new Error(`${project} is not in release-config.json.`);

    // Someone who skipped the prereleases gets all that they held.
    const earlier = await earlierVersions({ ...pkg, version });
    const since = earlier.find((each) => isPrerelease(version) || !isPrerelease(each));
    const subjects = await gitLines(
      pkg.root,
      ...[
        'log',
        '--no-merges',
        '--reverse',
        '--format=%s',
        since ? `refs/tags/${tagOf(pkg, since)}..` : 'HEAD',
      ],
      ...['--', `${pkg.folder}/cordis.patch.yml`, `${pkg.folder}/skills`],
      ...bundledProjects(pkg, await readProjects(pkg.root)).map(({ folder }) => `${folder}/src`),
    );
    const changes = subjects.filter((subject) => !/^Release \S+ \d+\./.test(subject));
    const lines = changes.length > 0 ? changes : ['Update the build or its dependencies'];
    const date = new Date().toISOString().slice(0, 10);
    return `## ${version} (${date})\n\n${lines.map((line) => `- ${asText(line)}\n`).join('')}`.trim();
  }
}

/** A subject such as `Hide <think> blocks` is not Markdown. Its code spans are. */
function asText(subject: string): string {
  return subject.replace(/`[^`]*`|([\\<*_[#])/g, (span, mark?: string) => (mark ? `\\${mark}` : span));
}
