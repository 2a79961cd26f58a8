/** Gists. A reply holds only the first megabyte of a file, and only the first 300 files. */
import { hash } from 'node:crypto';
import { requireUser } from '../access.ts';
import { invalid, Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { timestamp, userShape } from '../shapes.ts';
import { LONG_AGO } from '../world.ts';
import { rawUrlOf } from './raw-gists.ts';
import { gistsOf, type Gist } from './state.ts';

const MAX_CONTENT_BYTES = 1024 * 1024;
const MAX_FILES = 300;

interface Body {
  readonly description?: string;
  readonly public?: boolean;
  readonly files?: Readonly<Record<string, { readonly content?: string } | null>>;
}

export const gistRoutes: Routes = {
  'GET /gists': (call) =>
    list(call, (gist) => (call.caller ? gist.owner === call.caller.login : gist.public)),
  'GET /users/{username}/gists': (call) =>
    list(call, (gist) => gist.public && gist.owner === call.parameters.username),
  'GET /gists/{gist_id}': (call) => ({ status: 200, body: shape(call, named(call), true) }),

  'POST /gists'(call) {
    const { world } = call;
    const body = call.body as Body;
    const id = hash('md5', String(gistsOf(world).length));
    const gist = { id, owner: writer(call), public: body.public === true, files: {}, createdAt: world.now() };
    if (Object.values(body.files ?? {}).some((file) => !file?.content?.trim()))
      throw invalid('Gist', 'files', 'missing_field');
    change(gist, body);
    gistsOf(world).push(gist);
    return { status: 201, body: shape(call, gist, true) };
  },
  'PATCH /gists/{gist_id}'(call) {
    const gist = named(call);
    if (gist.owner !== writer(call)) throw new Refused(404, 'Not Found');
    change(gist, call.body as Body);
    return { status: 200, body: shape(call, gist, true) };
  },
};

function list(call: Call, isListed: (gist: Gist) => boolean | undefined): ReturnType<typeof paged> {
  return paged(call, undefined, gistsOf(call.world).filter(isListed).reverse(), (gist) =>
    shape(call, gist, false),
  );
}

function named({ world, parameters }: Call): Gist {
  const gist = gistsOf(world).find(({ id }) => id === parameters.gist_id);
  if (gist === undefined) throw new Refused(404, 'Not Found');
  return gist;
}

function writer(call: Call): string {
  const login = requireUser(call);
  if (call.caller?.scopes?.includes('gist') === false) throw new Refused(404, 'Not Found');
  return login;
}

/** A file that is null or blank is deleted. */
function change(gist: Gist, { description, files = {} }: Body): void {
  const given = Object.entries(files).map(([name, file]) => [name, file?.content ?? ''] as const);
  const all = Object.entries({ ...gist.files, ...Object.fromEntries(given) });
  gist.files = Object.fromEntries(all.filter(([, content]) => content.trim() !== ''));
  if (description !== undefined) gist.description = description;
}

function shape({ world }: Call, gist: Gist, withContent: boolean): object {
  const entries = Object.entries(gist.files);
  const files = entries.slice(0, MAX_FILES).map(([filename, text]) => {
    const bytes = Buffer.from(text);
    const content = {
      content: bytes.subarray(0, MAX_CONTENT_BYTES).toString(),
      truncated: bytes.length > MAX_CONTENT_BYTES,
    };
    const facts = { filename, size: bytes.length, raw_url: rawUrlOf(world, gist, filename) };
    return [filename, { ...facts, ...(withContent && content) }] as const;
  });
  const time = timestamp(gist.createdAt ?? LONG_AGO);
  return {
    ...{ id: gist.id, public: gist.public === true, description: gist.description ?? null },
    ...{ created_at: time, updated_at: time, user: null, owner: userShape(world, gist.owner) },
    html_url: `${world.urls.web}/gist/${gist.id}`,
    files: Object.fromEntries(files),
    truncated: entries.length > MAX_FILES,
  };
}
