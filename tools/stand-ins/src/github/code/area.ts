import type { Area } from '../area.ts';
import { contentRoutes } from './contents.ts';
import { databaseRoutes } from './database.ts';
import { codeResolvers } from './graphql.ts';
import { putContentRoutes } from './put-contents.ts';
import { refRoutes } from './refs.ts';

export const code: Area = {
  routes: { ...contentRoutes, ...putContentRoutes, ...databaseRoutes, ...refRoutes },
  resolvers: codeResolvers,
};
