import type { Area } from '../area.ts';

export const pulls: Area = { routes: {} };
