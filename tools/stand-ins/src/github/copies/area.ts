import type { Area } from '../area.ts';
import { creationRoutes } from './creation.ts';
import { forkRoutes } from './forks.ts';

export const copies: Area = { routes: { ...creationRoutes, ...forkRoutes } };
