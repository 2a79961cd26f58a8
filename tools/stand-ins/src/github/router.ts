/** Finds a request's route. Routes are named as in the OpenAPI description. */
import type { Routes } from './exchange.ts';
import { contentRoutes } from './routes/contents.ts';
import { issueRoutes } from './routes/issues.ts';
import { repositoryRoutes } from './routes/repositories.ts';
import { userRoutes } from './routes/users.ts';
import type { World } from './world.ts';

const ROUTES = Object.entries({ ...userRoutes, ...repositoryRoutes, ...contentRoutes, ...issueRoutes }).map(
  ([route, handle]) => {
    // A file's path holds slashes, and is left out for the root.
    const source = route.replace('/{path}', '(?:/(?<path>.*))?').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return { route, handle, pattern: new RegExp(`^${source}$`) };
  },
);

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
