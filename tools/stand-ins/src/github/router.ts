/** Finds a request's route. Routes are named as in the OpenAPI description. */
import { AREAS } from './areas.ts';
import type { Routes } from './exchange.ts';
import type { World } from './world.ts';

/** The parameters that can hold slashes. */
const WITH_SLASHES = /\{(ref|branch|basehead|tag|tree_sha)\}/g;

const ROUTES = AREAS.flatMap(({ routes }) => Object.entries(routes))
  // The route with more fixed words wins, such as `releases/latest` over `releases/{release_id}`.
  .sort(([left], [right]) => fixedLength(right) - fixedLength(left))
  .map(([route, handle]) => {
    const source = route
      .replace('/{path}', '(?:/(?<path>.*))?')
      .replace(WITH_SLASHES, '(?<$1>.+)')
      .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return { route, handle, pattern: new RegExp(`^${source}$`) };
  });

function fixedLength(route: string): number {
  return route.replace(/\{\w+\}/g, '').length;
}

interface Found {
  readonly route: string;
  readonly handle: Routes[string];
  readonly parameters: Record<string, string>;
}

export function findRoute(method: string, path: string, world: World): Found | undefined {
  // Redirects and `Link` headers name a repository by its id.
  const named = path.replace(/^\/repositories\/(\d+)/, (whole, id: string) => {
    const repository = world.repositories.find((candidate) => candidate.id === Number(id));
    return repository ? `/repos/${repository.fullName}` : whole;
  });
  for (const { route, handle, pattern } of ROUTES) {
    const match = pattern.exec(`${method} ${named}`);
    if (match === null) continue;
    const groups = Object.entries<string | undefined>(match.groups ?? {});
    return {
      route,
      handle,
      parameters: Object.fromEntries(groups.map(([name, text]) => [name, decodeURIComponent(text ?? '')])),
    };
  }
  return undefined;
}
