/** All five plugins in one host: what they cost unused, and how each feature grows and stands to its floor. */
import { cleanUp } from '@dsh-tack/testkit';
import type { Area } from '../measurement.ts';
import { features } from './suite/features.ts';
import { unused } from './suite/unused.ts';

export const measure: Area = async (options) => {
  const { TACK_PROBES } = process.env;
  if (TACK_PROBES) return features(options, new RegExp(TACK_PROBES, 'i'));
  const unusedRows = await unused(options);
  await cleanUp();
  return [...unusedRows, ...(await features(options))];
};
