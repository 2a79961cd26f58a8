/** The GitHub tools in a real host, against a loopback stand-in. */
import type { Area } from '../measurement.ts';
import { ghRows } from './github-companion/beside-gh.ts';
import { taskRows, toolListRows } from './github-companion/economy.ts';
import { floorRows } from './github-companion/floor.ts';
import { startRig } from './github-companion/rig.ts';
import { bootRow, firstCallRow } from './github-companion/start-up.ts';

export const measure: Area = async ({ quick }) => {
  const rig = await startRig();
  return [
    ...(await toolListRows(rig)),
    ...(await taskRows(rig)),
    ...(await ghRows(rig, quick ? 3 : 15)),
    ...(await floorRows(rig, quick ? 7 : 50)),
    await firstCallRow(rig, quick ? 1 : 7),
    await bootRow(quick ? 2 : 21),
  ];
};
