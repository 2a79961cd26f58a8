/** One repository, and the lists of them. */
import { openRepository } from '../access.ts';
import type { Routes } from '../exchange.ts';
import { fullRepositoryShape } from './shapes.ts';

export const repositoryRoutes: Routes = {
  'GET /repos/{owner}/{repo}': (call) => ({
    status: 200,
    body: fullRepositoryShape(call, openRepository(call, 'metadata')),
  }),
};
