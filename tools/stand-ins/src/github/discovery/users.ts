/** The user behind a token. */
import { Refused, type Routes } from '../exchange.ts';
import { timestamp, userShape } from '../shapes.ts';
import { LONG_AGO } from '../world.ts';

export const userRoutes: Routes = {
  'GET /user'({ world, caller }) {
    if (caller === undefined) throw new Refused(401, 'Requires authentication');
    if (caller.login === undefined) throw new Refused(403, 'Resource not accessible by integration');
    const profile = {
      name: null,
      company: null,
      blog: '',
      location: null,
      email: null,
      hireable: null,
      bio: null,
    };
    const counts = { public_repos: 0, public_gists: 0, followers: 0, following: 0 };
    const times = { created_at: timestamp(LONG_AGO), updated_at: timestamp(LONG_AGO) };
    return { status: 200, body: { ...userShape(world, caller.login), ...profile, ...counts, ...times } };
  },
};
