import type { Area } from '../area.ts';
import { audienceRoutes } from './audience.ts';
import { forkResolvers } from './forks.ts';
import { insightRoutes } from './insight.ts';
import { notificationRoutes } from './notifications.ts';
import { organisationRoutes } from './organisations.ts';
import { repositoryRoutes } from './repositories.ts';
import { searchRoutes } from './search.ts';
import { userRoutes } from './users.ts';

export const discovery: Area = {
  routes: {
    ...userRoutes,
    ...organisationRoutes,
    ...repositoryRoutes,
    ...insightRoutes,
    ...audienceRoutes,
    ...notificationRoutes,
    ...searchRoutes,
  },
  resolvers: forkResolvers,
};
