/** Sends a new gist, or a change to one, with one request. */
import type { GitHub } from '../api/connector.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once } from '../api/once.ts';
import { completed, fetchGist, type Gist } from './fetch-gist.ts';
import type { FileChange } from './file-changes.ts';

export interface GistPlan {
  /** Absent for a new one. */
  readonly gist: Gist | undefined;
  readonly isPublic: boolean;
  readonly description: string | undefined;
  readonly changes: readonly FileChange[];
}

export async function saveGist(
  plan: GistPlan,
  github: GitHub,
): Promise<{ url: string | undefined; recovered: boolean }> {
  const { made, recovered } = await once<Pick<Gist, 'url'>>({
    send: async () => ({ url: confirmed(await send(plan, github).catch(explained), 'html_url').html_url }),
    async find(isNew) {
      if (plan.gist) return matching(plan.gist.id, plan, github);
      const { data, headers } = await github.rest('GET /gists');
      for (const { id, created_at } of data) {
        const found = isNew(created_at, headers) && (await matching(id, plan, github));
        if (found) return found;
      }
      return undefined;
    },
    howToCheck: `Look at ${plan.gist ? 'the gist' : 'your gists'} before you try again.`,
  });
  return { url: made.url, recovered };
}

async function send(
  { gist, isPublic, description, changes }: GistPlan,
  { rest }: GitHub,
): Promise<{ html_url?: string }> {
  // The description of the API says that null deletes a file, though its types leave that out.
  const files = Object.fromEntries(
    changes.map(({ name, content }) => [name, content === undefined ? null : { content }]),
  ) as Record<string, { content: string }>;
  const described = description === undefined ? {} : { description };
  const { data } = await (gist
    ? rest('PATCH /gists/{gist_id}', { gist_id: gist.id, ...described, ...(changes.length > 0 && { files }) })
    : rest('POST /gists', { public: isPublic, ...described, files }));
  return data;
}

function explained(error: unknown): never {
  if (!hasStatus(error, 404)) throw error;
  throw new Refusal(
    404,
    'GitHub refused the write. The token needs the gist scope, and a gist can be changed only by its owner.',
  );
}

async function matching(
  id: string,
  { description, changes }: GistPlan,
  github: GitHub,
): Promise<Gist | undefined> {
  const gist = await fetchGist(id, github);
  for (const { name, content } of changes) {
    const file = gist.files.find((each) => each.name === name);
    const isAsPlanned = file
      ? content !== undefined && (await completed(file, github)).text === content
      : content === undefined;
    if (!isAsPlanned) return undefined;
  }
  return description === undefined || description === gist.description ? gist : undefined;
}
