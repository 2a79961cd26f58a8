import type { Area } from '../area.ts';
import { contentRoutes } from './contents.ts';

export const code: Area = { routes: { ...contentRoutes } };
