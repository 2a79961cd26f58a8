import type { Area } from '../area.ts';

export const community: Area = { routes: {} };
