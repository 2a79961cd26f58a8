import type { Area } from '../area.ts';
import { discussionResolvers } from './discussions.ts';
import { gistRoutes } from './gists.ts';
import { projectResolvers } from './projects.ts';
import { projectWriteResolvers } from './project-writes.ts';
import { securityRoutes } from './security.ts';

export const community: Area = {
  routes: { ...gistRoutes, ...securityRoutes },
  resolvers: { ...discussionResolvers, ...projectResolvers, ...projectWriteResolvers },
};
