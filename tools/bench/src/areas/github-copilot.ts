/** What the plugin costs in time, requests, disk and credits. */
import type { Area } from '../measurement.ts';
import { admissionAgainstSerialising } from './github-copilot/admission.ts';
import { simulateAuto } from './github-copilot/auto-simulation.ts';
import { startBesideStock } from './github-copilot/beside-stock.ts';
import { installedSize } from './github-copilot/installed-size.ts';
import { ledgerAgainstBill } from './github-copilot/ledger.ts';
import { compactLongHistory } from './github-copilot/long-history.ts';
import { soak } from './github-copilot/soak/index.ts';
import { speedAgainstStock } from './github-copilot/speed.ts';
import { requestsOfWarmTurns } from './github-copilot/warm-turns.ts';

export const measure: Area = async ({ quick }) => {
  const setup = await startBesideStock();
  return [
    await requestsOfWarmTurns(setup),
    ...(await speedAgainstStock(setup, quick)),
    ...(await admissionAgainstSerialising(quick)),
    ...(await compactLongHistory(setup, quick)),
    await installedSize(setup.host),
    ...(await ledgerAgainstBill(quick ? 30 : 1000)),
    ...(await simulateAuto(quick)),
    ...(await soak(quick)),
  ];
};
