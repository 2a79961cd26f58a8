import type { Area } from '../area.ts';

export const actions: Area = { routes: {} };
