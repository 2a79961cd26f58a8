/** New repositories, of a user or an organisation. */
import { requireUser } from '../access.ts';
import { fullRepositoryShape } from '../discovery/shapes.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { hostingOf } from './state.ts';

export const creationRoutes: Routes = {
  'POST /user/repos': (call) => create(call, undefined),
  'POST /orgs/{org}/repos': (call) => create(call, call.parameters.org),
};

/** The account that is to own a new repository, if the caller may make one there. */
export function newOwner(call: Call, organisation: string | undefined): string {
  const login = requireUser(call);
  const { permissions } = call.caller ?? {};
  if (permissions && permissions.administration !== 'write') {
    const headers = { 'x-accepted-github-permissions': 'administration=write' };
    throw new Refused(403, 'Resource not accessible by personal access token', { headers });
  }
  if (organisation === undefined) return login;
  const members = call.world.seed.organisations?.[organisation]?.members;
  if (members === undefined) throw new Refused(404, 'Not Found');
  if (!members.includes(login))
    throw new Refused(403, 'You need admin access to the organization before adding a repository to it.');
  return organisation;
}

function create(call: Call, organisation: string | undefined): Reply {
  const { world } = call;
  const given = call.body as { name: string; description?: string; private?: boolean; auto_init?: boolean };
  const fullName = `${newOwner(call, organisation)}/${given.name}`;
  if (world.repository(fullName)) {
    const errors = [
      {
        resource: 'Repository',
        code: 'custom',
        field: 'name',
        message: 'name already exists on this account',
      },
    ];
    throw new Refused(422, 'Repository creation failed.', { errors });
  }
  const repository = world.addRepository(fullName, {
    private: given.private === true && !hostingOf(world).ignoresPrivate,
    description: given.description ?? null,
    collaborators: [requireUser(call)],
    branches: given.auto_init ? { main: { 'README.md': `# ${given.name}\n` } } : {},
  });
  return { status: 201, body: fullRepositoryShape(call, repository) };
}
