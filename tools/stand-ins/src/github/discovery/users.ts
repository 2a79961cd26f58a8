/** Accounts: the user behind a token, and anyone by name. */
import { requireUser } from '../access.ts';
import { Refused, type Call, type Routes } from '../exchange.ts';
import { userShape } from '../shapes.ts';
import type { World } from '../world.ts';

export const userRoutes: Routes = {
  'GET /user': (call) => ({ status: 200, body: profileShape(call.world, requireUser(call)) }),
  'GET /users/{username}': (call) => ({ status: 200, body: profileShape(call.world, namedLogin(call)) }),
};

export function loginsOf({ seed, tokens, repositories }: World): string[] {
  const organisations = Object.entries(seed.organisations ?? {});
  return [
    ...new Set([
      ...[...tokens.values()].flatMap(({ login }) => login ?? []),
      ...repositories.map(({ owner }) => owner),
      ...organisations.flatMap(([login, { members }]) => [login, ...members]),
      ...Object.keys(seed.profiles ?? {}),
    ]),
  ];
}

/** The account in a route, as its owner spells it. */
export function namedLogin({ world, parameters: { username, org } }: Call): string {
  const login = loginsOf(world).find((each) => each.toLowerCase() === (username ?? org)?.toLowerCase());
  if (login === undefined) throw new Refused(404, 'Not Found');
  return login;
}

export function profileShape(world: World, login: string): object {
  const organisation = world.seed.organisations?.[login];
  return {
    ...userShape(world, login),
    ...(organisation && { type: 'Organization', bio: organisation.description }),
    ...world.seed.profiles?.[login],
    public_repos: world.repositories.filter((each) => each.owner === login && !each.private).length,
  };
}
