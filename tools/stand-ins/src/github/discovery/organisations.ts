/** Organisations, teams and collaborators. Every membership here is private. */
import { openRepository, requireUser } from '../access.ts';
import { Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { userShape } from '../shapes.ts';
import { canPush } from '../world.ts';
import type { OrganisationSeed } from './state.ts';
import { namedLogin } from './users.ts';

export const organisationRoutes: Routes = {
  'GET /user/orgs'(call) {
    const joined = joinedBy(call);
    return paged(call, undefined, call.caller?.permissions ? [] : joined, ([login, { description }]) => ({
      login,
      description,
    }));
  },

  'GET /user/teams'(call) {
    const teams = joinedBy(call).flatMap(([login, { teams = {} }]) =>
      Object.entries(teams)
        .filter(([, members]) => members.includes(requireUser(call)))
        .map(([slug]) => ({ slug, name: slug, organization: { login } })),
    );
    return paged(call, undefined, teams, (team) => team);
  },

  'GET /orgs/{org}/teams'(call) {
    requireUser(call);
    const { teams = {} } = namedOrganisation(call);
    if (!isMember(call)) throw new Refused(403, 'Must have admin rights to Repository.');
    return paged(call, undefined, Object.keys(teams), (slug) => ({ slug, name: slug }));
  },

  'GET /orgs/{org}/members': (call) =>
    paged(call, undefined, isMember(call) ? namedOrganisation(call).members : [], (login) => ({
      ...userShape(call.world, login),
    })),

  'GET /orgs/{org}/teams/{team_slug}/members'(call) {
    requireUser(call);
    const members = namedOrganisation(call).teams?.[call.parameters.team_slug ?? ''];
    if (members === undefined || !isMember(call)) throw new Refused(404, 'Not Found');
    return paged(call, undefined, members, (login) => ({ ...userShape(call.world, login) }));
  },

  'GET /repos/{owner}/{repo}/collaborators'(call) {
    const repository = openRepository(call, 'metadata');
    if (!canPush(repository, requireUser(call)))
      throw new Refused(403, 'Must have push access to view repository collaborators.');
    return paged(call, repository, [repository.owner, ...repository.collaborators], (login) => ({
      ...userShape(call.world, login),
      role_name: login === repository.owner ? 'admin' : 'write',
    }));
  },
};

export function namedOrganisation(call: Call): OrganisationSeed {
  const organisation = call.world.seed.organisations?.[namedLogin(call)];
  if (organisation === undefined) throw new Refused(404, 'Not Found');
  return organisation;
}

function isMember(call: Call): boolean {
  return namedOrganisation(call).members.includes(call.caller?.login ?? '');
}

function joinedBy(call: Call): [string, OrganisationSeed][] {
  const login = requireUser(call);
  return Object.entries(call.world.seed.organisations ?? {}).filter(([, { members }]) =>
    members.includes(login),
  );
}
