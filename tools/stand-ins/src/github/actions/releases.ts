/** Releases. A draft has no tag yet, and only those who can push see it. */
import { hash } from 'node:crypto';
import { openCode } from '../code/pushing.ts';
import { invalid, Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { timestamp, userShape } from '../shapes.ts';
import { canPush, type Repository } from '../world.ts';
import { assetOf, releaseOf, releasesOf, type Asset, type Release } from './release-state.ts';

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
    const { defaultBranch } = repository;
    const given = call.body as NewRelease;
    const {
      tag_name: tag,
      target_commitish: target = defaultBranch,
      draft = false,
      prerelease = false,
    } = given;
    const sha = targetOf(repository, tag, target);
    if (!draft) claimTag(repository, tag, sha);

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

  'PATCH /repos/{owner}/{repo}/releases/{release_id}'(call) {
    const repository = openCode(call);
    const release = namedRelease(call, repository);
    const { draft = release.draft, ...others } = call.body as Partial<NewRelease>;
    if (Object.keys(others).length > 0)
      throw new Error('The stand-in changes only whether a release is a draft.');
    if (release.draft && !draft)
      claimTag(repository, release.tag, targetOf(repository, release.tag, release.target));
    release.draft = draft;
    return { status: 200, body: releaseShape(call, repository, release) };
  },

  'POST /repos/{owner}/{repo}/releases/{release_id}/assets'(call) {
    const repository = openCode(call);
    const release = namedRelease(call, repository);
    const name = call.url.searchParams.get('name');
    if (!name) throw invalid('ReleaseAsset', 'name', 'missing_field');
    if (release.assets.some((other) => other.name === name))
      throw invalid('ReleaseAsset', 'name', 'already_exists');
    const asset = assetOf(name, call.bytes);
    release.assets.push(asset);
    return { status: 201, body: assetShape(call, repository, release, asset) };
  },

  'DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}'(call) {
    for (const { assets } of releasesOf(openCode(call))) {
      const index = assets.findIndex(({ id }) => id === Number(call.parameters.asset_id));
      if (index < 0) continue;
      assets.splice(index, 1);
      return { status: 204 };
    }
    throw new Refused(404, 'Not Found');
  },
};

function targetOf({ git }: Repository, tag: string, target: string): string {
  const sha =
    git.refs.get(`tags/${tag}`) ?? git.refs.get(`heads/${target}`) ?? git.objects.commits.get(target)?.sha;
  if (sha === undefined) throw invalid('Release', 'target_commitish', 'invalid');
  return sha;
}

function claimTag(repository: Repository, tag: string, sha: string): void {
  if (releasesOf(repository).some((other) => other.tag === tag && !other.draft))
    throw invalid('Release', 'tag_name', 'already_exists');
  repository.git.refs.set(`tags/${tag}`, sha);
}

function namedRelease({ parameters }: Call, repository: Repository): Release {
  const release = releasesOf(repository)[Number(parameters.release_id) - 1];
  if (release === undefined) throw new Refused(404, 'Not Found');
  return release;
}

function lastPublished(call: Call, matches: (release: Release) => boolean): Reply {
  const repository = openCode(call);
  const release = releasesOf(repository).findLast((each) => !each.draft && matches(each));
  if (release === undefined) throw new Refused(404, 'Not Found');
  return { status: 200, body: releaseShape(call, repository, release) };
}

function releaseShape(call: Call, repository: Repository, release: Release): object {
  const { world } = call;
  const id = releasesOf(repository).indexOf(release) + 1;
  const { tag, name, body, draft, prerelease, target, createdAt } = release;
  const site = `${world.urls.web}/${repository.fullName}/releases`;
  return {
    ...{ id, tag_name: tag, target_commitish: target },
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
    upload_url: `${world.urls.api}/repos/${repository.fullName}/releases/${id}/assets{?name,label}`,
    assets: release.assets.map((asset) => assetShape(call, repository, release, asset)),
  };
}

function assetShape({ world }: Call, { fullName }: Repository, { tag }: Release, asset: Asset): object {
  const { id, name, state, bytes } = asset;
  return {
    ...{ id, name, state, size: bytes.length },
    digest: state === 'uploaded' ? `sha256:${hash('sha256', bytes)}` : null,
    browser_download_url: `${world.urls.web}/${fullName}/releases/download/${tag}/${name}`,
  };
}
