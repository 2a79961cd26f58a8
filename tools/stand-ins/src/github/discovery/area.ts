import type { Area } from '../area.ts';
import { repositoryRoutes } from './repositories.ts';
import { userRoutes } from './users.ts';

export const discovery: Area = { routes: { ...userRoutes, ...repositoryRoutes } };
