/** Finds the latest release, or that of a tag. Where there is none, it says what there is instead. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, Refusal, unlessMissing } from '../api/errors.ts';
import { joined } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import { recentReleases, type Release } from './release.ts';

const MAX_OFFERED = 5;

export interface Found {
  readonly release: Release;
  readonly note?: string;
}

export async function findLatest({ owner, repo }: Repository, github: Clients): Promise<Found> {
  const latest = await unlessMissing(
    github.rest('GET /repos/{owner}/{repo}/releases/latest', { owner, repo }),
  );
  if (latest) return { release: fromGitHub(latest.data, 'tag_name') };

  const recent = await recentReleases({ owner, repo }, github);
  const release = recent.find(({ draft }) => !draft);
  if (release)
    return { release, note: 'There is no latest full release, so this is the newest published one.' };

  const tags = await github.rest('GET /repos/{owner}/{repo}/tags', { owner, repo, per_page: MAX_OFFERED });
  const message = joined(
    ' ',
    `${fullName({ owner, repo })} has no published release.`,
    offer(
      'It has drafts for',
      recent.map(({ tag_name }) => tag_name),
    ),
    offer(
      'It has tags, such as',
      tags.data.map(({ name }) => name),
    ) ?? 'It has no tags.',
  );
  throw new Refusal(404, message);
}

export async function findByTag(repository: Repository, tag: string, github: Clients): Promise<Found> {
  const published = await publishedRelease(repository, tag, github);
  if (published) return { release: published };

  const recent = await recentReleases(repository, github);
  const release = recent.find(({ tag_name }) => tag_name === tag);
  if (release) return { release };
  const others = offer(
    'The newest are',
    recent.map(({ tag_name }) => tag_name),
  );
  throw new Refusal(404, joined(' ', `${fullName(repository)} has no release with the tag ${tag}.`, others));
}

export async function publishedRelease(
  { owner, repo }: Repository,
  tag: string,
  { rest }: Clients,
): Promise<Release | undefined> {
  const reply = await unlessMissing(
    rest('GET /repos/{owner}/{repo}/releases/tags/{tag}', { owner, repo, tag }),
  );
  return reply && fromGitHub(reply.data, 'tag_name');
}

function offer(words: string, tags: readonly string[]): string | undefined {
  return tags.length > 0 ? `${words} ${tags.slice(0, MAX_OFFERED).join(', ')}.` : undefined;
}
