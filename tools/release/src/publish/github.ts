/** A release on GitHub. It stays a draft until its files are whole and npm has the package. */
import { hash } from 'node:crypto';
import { request } from '@octokit/request';
import { Refusal } from '../refusal.ts';
import type { Assets } from '../stage/assets.ts';
import { isPrerelease, type Package } from '../workspace/packages.ts';
import type { Destination } from './destination.ts';

const PAGE_SIZE = 100;

interface Release {
  readonly id: number;
  readonly tag_name: string;
  readonly draft: boolean;
  readonly upload_url: string;
  readonly assets: readonly {
    readonly id: number;
    readonly name: string;
    readonly state: string;
    readonly digest: string | null;
  }[];
}

export async function ensureDraft(
  pkg: Package,
  notes: string,
  assets: Assets,
  to: Destination,
): Promise<Release> {
  const release =
    (await findRelease(pkg.tag, to)) ??
    (await call<Release>(to, `POST /repos/${to.repository}/releases`, {
      tag_name: pkg.tag,
      name: `${pkg.name} ${pkg.version}`,
      body: notes,
      draft: true,
      prerelease: isPrerelease(pkg.version),
    }));

  for (const [name, bytes] of assets) {
    const present = release.assets.find((asset) => asset.name === name);
    if (present?.state === 'uploaded' && present.digest === `sha256:${hash('sha256', bytes)}`) continue;
    if (!release.draft)
      throw new Refusal(`Its GitHub Release is public already, without this ${name}. Prepare a new version.`);
    // An upload that broke off keeps its name taken.
    if (present) await call(to, `DELETE /repos/${to.repository}/releases/assets/${present.id}`);
    const headers = { 'content-type': 'application/octet-stream' };
    await call(to, `POST ${release.upload_url}`, { name, headers, data: bytes });
  }
  return release;
}

export async function makePublic({ id, draft }: Release, to: Destination): Promise<void> {
  if (draft) await call(to, `PATCH /repos/${to.repository}/releases/${id}`, { draft: false });
}

/** Asking by tag would miss a draft. */
async function findRelease(tag: string, to: Destination): Promise<Release | undefined> {
  for (let page = 1; ; page++) {
    const releases = await call<Release[]>(to, `GET /repos/${to.repository}/releases`, {
      per_page: PAGE_SIZE,
      page,
    });
    const found = releases.find(({ tag_name }) => tag_name === tag);
    if (found !== undefined || releases.length < PAGE_SIZE) return found;
  }
}

async function call<Reply>(
  to: Destination,
  route: string,
  parameters: Record<string, unknown> = {},
): Promise<Reply> {
  const send = request.defaults({
    baseUrl: to.githubApi,
    headers: { authorization: `Bearer ${to.GITHUB_TOKEN}` },
    request: { signal: AbortSignal.timeout(120_000) },
  });
  try {
    return (await send(route, parameters)).data as Reply;
  } catch (error) {
    throw new Refusal(
      `GitHub failed ${route}: ${(error as Error).message}\nFix the cause, then run this again.`,
    );
  }
}
