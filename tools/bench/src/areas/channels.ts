/** A chat message in to its reply out: on each platform, after long use, in a crowd, and through random kills. */
import type { Area } from '../measurement.ts';
import { crowd } from './channels/crowd.ts';
import { growth } from './channels/growth.ts';
import { latency } from './channels/latency.ts';
import { soak } from './channels/soak.ts';

export const measure: Area = async (options) => [
  ...(await latency(options)),
  ...(await crowd(options)),
  ...(await growth(options)),
  ...(await soak(options)),
];
