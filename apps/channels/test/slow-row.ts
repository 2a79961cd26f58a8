/** A row that draws out the host's boot. */
import { setTimeout as sleep } from 'node:timers/promises';

export async function apply() {
  process.stdout.write('The slow row is loading\n');
  await sleep(1500);
}
