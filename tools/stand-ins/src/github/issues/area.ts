import type { Area } from '../area.ts';
import { assigneeResolvers, assigneeRoutes } from './assignees.ts';
import { commentRoutes } from './comments.ts';
import { issueResolvers } from './graphql.ts';
import { labelRoutes } from './labels.ts';
import { listingRoutes } from './listing.ts';
import { planningRoutes } from './planning.ts';
import { issueRoutes } from './rest.ts';
import { subIssueRoutes } from './sub-issues.ts';

export const issues: Area = {
  routes: {
    ...listingRoutes,
    ...issueRoutes,
    ...commentRoutes,
    ...labelRoutes,
    ...assigneeRoutes,
    ...planningRoutes,
    ...subIssueRoutes,
  },
  resolvers: { ...issueResolvers, ...assigneeResolvers },
};
