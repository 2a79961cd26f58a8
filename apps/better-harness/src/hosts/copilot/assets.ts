import type { AssetSources } from '../../assets/sources.ts';

export const assets: AssetSources = { project: [], user: [] };
