/** Works out which commit a new release is of, and refuses one that would not be what was asked for. */
import type { GitHub } from '../api/connector.ts';
import { Refusal, unlessMissing } from '../api/errors.ts';
import { fetchCommit } from '../history/fetch-commit.ts';
import { shortSha } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import { recentReleases } from './release.ts';
import { publishedRelease } from './find-release.ts';

export interface Plan {
  readonly sha: string;
  readonly isNewTag: boolean;
  /** Drafts for the same tag that exist already. */
  readonly draftIds: readonly number[];
}

export async function planRelease(
  wanted: Repository & { readonly tag: string; readonly target?: string | undefined },
  github: GitHub,
): Promise<Plan> {
  const { owner, repo, tag, target } = wanted;
  const [published, recent, tagRef, commit] = await Promise.all([
    publishedRelease(wanted, tag, github),
    recentReleases(wanted, github),
    unlessMissing(
      github.rest('GET /repos/{owner}/{repo}/git/ref/{ref}', { owner, repo, ref: `tags/${tag}` }),
    ),
    fetchCommit(wanted, target, github),
  ]);
  if (published)
    throw new Refusal(
      422,
      `${fullName(wanted)} has a release ${tag} already: ${published.html_url}. Choose a new tag.`,
    );
  const draftIds = recent.filter(({ tag_name }) => tag_name === tag).map(({ id }) => id);
  if (tagRef === undefined) return { sha: commit.sha, isNewTag: true, draftIds };

  // An annotated tag's ref points at the tag's own object.
  const { sha } = await fetchCommit(wanted, `tags/${tag}`, github);
  if (target !== undefined && sha !== commit.sha) {
    const message = `The tag ${tag} exists at ${shortSha(sha)}, and GitHub would release that, not ${target} at ${shortSha(commit.sha)}. Choose a new tag, or leave out target.`;
    throw new Refusal(409, message);
  }
  return { sha, isNewTag: false, draftIds };
}
