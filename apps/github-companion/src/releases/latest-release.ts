/** The tool that reads one release, with its notes and the names of its files. */
import * as z from 'zod';
import { excerpt, fitted, renderMore, type More } from '../results/budget.ts';
import { joined, lines, listed, untrusted } from '../results/text.ts';
import { fullName, integerField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { findByTag, findLatest } from './find-release.ts';
import { summarise, tagField, type ReleaseSummary } from './release.ts';

interface ReleaseView extends ReleaseSummary {
  readonly repository: string;
  readonly url: string;
  readonly note: string | undefined;
  /** Its title, its notes and its assets, from `offset` on. */
  readonly text: string;
  readonly more: More | undefined;
}

export const latestRelease = githubTool({
  name: 'github_latest_release',
  description: 'Read the notes and assets of the latest release, or that of a tag.',
  parameters: z.strictObject({
    ...repositoryFields,
    tag: tagField.optional(),
    offset: integerField(0).optional(),
  }),
  access: 'read',
  intent: (args) => `read ${args.tag ? `release ${args.tag}` : 'the latest release'} of ${fullName(args)}.`,

  async run({ tag, offset = 0, ...repository }, github) {
    const { release, note } = await (tag === undefined
      ? findLatest(repository, github)
      : findByTag(repository, tag, github));
    const summary = summarise(release);
    const assets = release.assets.map(({ name }) => name);
    const whole = lines(summary.name && `Title: ${summary.name}`, release.body, listed('Assets', assets));
    return fitted<ReleaseView>(github.settings.maxResultChars, renderRelease, (size) => {
      const text = excerpt(whole, offset, size);
      const end = offset + text.length;
      const left_out = `${whole.length - end} characters of the notes and assets`;
      // The tag keeps a newer release from taking this one's place half way.
      const more = end < whole.length ? { left_out, next: { tag: summary.tag, offset: end } } : undefined;
      return { ...summary, repository: fullName(repository), url: release.html_url, note, text, more };
    });
  },

  render: renderRelease,
});

function renderRelease({ repository, tag, kind, published, url, note, text, more }: ReleaseView): string {
  return lines(
    joined(', ', `${repository} ${kind} ${tag}`, published && `published ${published}`),
    note,
    url,
    text === '' ? 'No notes or assets.' : untrusted(text),
    renderMore(more),
  );
}
