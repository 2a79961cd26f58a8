/** The other origin, which serves a gist's files whole and has no business seeing a token. */
import { serveOnLoopback, type LoopbackServer } from '../../server/index.ts';
import type { World } from '../world.ts';
import { gistsOf, type Gist } from './state.ts';

const origins = new WeakMap<World, string>();

export async function serveRawGists(world: World): Promise<LoopbackServer> {
  const server = await serveOnLoopback(({ url = '', headers }, response) => {
    const [, id, name = ''] = url.split('/').map(decodeURIComponent);
    const text = gistsOf(world).find((gist) => gist.id === id)?.files[name];
    if (headers.authorization !== undefined) response.writeHead(400).end('This origin was sent a token');
    else response.writeHead(text === undefined ? 404 : 200).end(text);
  });
  origins.set(world, server.url);
  return server;
}

/** Until that server runs, the address is one of the website, which answers 404. */
export function rawUrlOf(world: World, { id }: Gist, name: string): string {
  return `${origins.get(world) ?? world.urls.web}/${id}/${encodeURIComponent(name)}`;
}
