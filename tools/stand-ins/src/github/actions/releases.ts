/** Releases. A draft has no tag yet, and only those who can push see it. */
import { openCode } from '../code/pushing.ts';
import { invalid, Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { timestamp, userShape } from '../shapes.ts';
import { canPush, type Repository } from '../world.ts';
import { releaseOf, releasesOf, type Release } from './release-state.ts';

interface NewRelease {
  readonly tag_name: string;
  readonly target_commitish?: string;
  readonly name?: string;
  readonly body?: string;
  readonly draft?: boolean;
  readonly prerelease?: boolean;
  readonly generate_release_notes?: boolean;
  readonly make_latest?: string;
}

export const releaseRoutes: Routes = {
  'GET /repos/{owner}/{repo}/releases'(call) {
    const repository = openCode(call);
    const seen = releasesOf(repository).filter(
      ({ draft }) => !draft || canPush(repository, call.caller?.login),
    );
    return paged(call, repository, seen.reverse(), (release) => releaseShape(call, repository, release));
  },

  'GET /repos/{owner}/{repo}/releases/latest': (call) =>
    lastPublished(call, ({ prerelease, isLatest }) => !prerelease && isLatest),

  'GET /repos/{owner}/{repo}/releases/tags/{tag}': (call) =>
    lastPublished(call, ({ tag }) => tag === call.parameters.tag),

  'POST /repos/{owner}/{repo}/releases'(call) {
    const repository = openCode(call);
    const { git, defaultBranch } = repository;
    const given = call.body as NewRelease;
    const {
      tag_name: tag,
      target_commitish: target = defaultBranch,
      draft = false,
      prerelease = false,
    } = given;
    if (!draft && releasesOf(repository).some((other) => other.tag === tag && !other.draft))
      throw invalid('Release', 'tag_name', 'already_exists');
    const sha =
      git.refs.get(`tags/${tag}`) ?? git.refs.get(`heads/${target}`) ?? git.objects.commits.get(target)?.sha;
    if (sha === undefined) throw invalid('Release', 'target_commitish', 'invalid');
    if (!draft) git.refs.set(`tags/${tag}`, sha);

    const generated = given.generate_release_notes && `**Full Changelog**: commits/${tag}`;
    const release = releaseOf(repository, {
      ...{
        tag,
        target,
        draft,
        prerelease,
        name: given.name ?? null,
        isLatest: given.make_latest !== 'false',
      },
      body: [given.body, generated].filter(Boolean).join('\n\n') || null,
      createdAt: call.world.now(),
    });
    releasesOf(repository).push(release);
    return { status: 201, body: releaseShape(call, repository, release) };
  },
};

function lastPublished(call: Call, matches: (release: Release) => boolean): Reply {
  const repository = openCode(call);
  const release = releasesOf(repository).findLast((each) => !each.draft && matches(each));
  if (release === undefined) throw new Refused(404, 'Not Found');
  return { status: 200, body: releaseShape(call, repository, release) };
}

function releaseShape({ world }: Call, repository: Repository, release: Release): object {
  const { tag, name, body, draft, prerelease, target, createdAt } = release;
  const site = `${world.urls.web}/${repository.fullName}/releases`;
  return {
    ...{ id: releasesOf(repository).indexOf(release) + 1, tag_name: tag, target_commitish: target },
    ...{
      name,
      body,
      draft,
      prerelease,
      html_url: `${site}/tag/${tag}`,
      author: userShape(world, repository.owner),
    },
    // `created_at` is the time of the commit, and not of the release.
    created_at: timestamp(repository.git.resolve(target)?.time ?? createdAt),
    published_at: draft ? null : timestamp(createdAt),
    assets: release.assets.map((file) => ({
      name: file,
      size: 2048,
      browser_download_url: `${site}/download/${tag}/${file}`,
    })),
  };
}
