/** `npm run bench -- <area> [--quick] [--json]` */
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { cleanUp } from '@dsh-tack/testkit';
import type { Area } from './measurement.ts';
import { tableOf, verdictsOf } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean', default: false }, json: { type: 'boolean', default: false } },
});
const areas = readdirSync(new URL('areas', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const [area = ''] = positionals;

if (positionals.length !== 1 || !areas.includes(area)) {
  console.error(`Usage: npm run bench -- <${areas.join('|')}> [--quick] [--json]`);
  process.exit(2);
}

try {
  const { measure } = (await import(`./areas/${area}.ts`)) as { measure: Area };
  const measurements = await measure({ quick: values.quick });
  console.log(values.json ? JSON.stringify(verdictsOf(measurements), null, 2) : tableOf(measurements));
} finally {
  await cleanUp();
}
