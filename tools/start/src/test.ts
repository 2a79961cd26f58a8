/** `npm test [-- <project>…]`: format, lint, types, then every test against freshly packed plugins. */
import { globSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { execa } from 'execa';
import { TEST_CACHE } from '@dsh-tack/testkit';
import { ensureChromium } from './checks/ensure-chromium.ts';
import { packApps } from './packages/pack-apps.ts';

const RESULTS = '.tack/test-results.json';

interface JestResults {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
  readonly numRuntimeErrorTestSuites: number;
}

const projects = new Map(
  globSync('{apps,libs,tools}/*').map((folder) => [basename(folder), folder.replaceAll('\\', '/')]),
);
const chosen = process.argv.slice(2);
if (!chosen.every((name) => projects.has(name))) {
  console.error(`Usage: npm test [-- <${[...projects.keys()].sort().join('|')}>]`);
  process.exit(2);
}
const folders = chosen.flatMap((name) => projects.get(name) ?? []);
const run = execa({ stdio: 'inherit', preferLocal: true, reject: false });

await ensureChromium();
await packApps();
await mkdir('.tack', { recursive: true });
for (const stale of [RESULTS, TEST_CACHE]) await rm(stale, { recursive: true, force: true });

const onlyChosen = chosen.length > 0 ? [`--projects=${chosen.join(',')}`] : [];
const checks = {
  format: run`prettier --check ${folders.length > 0 ? folders : '.'}`,
  'lint of the root files': run`eslint --max-warnings 0 ${globSync('*.js')}`,
  'lint and types': run`nx run-many --targets=lint,typecheck ${onlyChosen}`,
};
const failedChecks: string[] = [];
for (const [name, check] of Object.entries(checks)) if ((await check).failed) failedChecks.push(name);

const jest = await run('node', [
  ...['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', 'node_modules/jest/bin/jest.js'],
  ...[
    '--passWithNoTests',
    '--json',
    `--outputFile=${RESULTS}`,
    ...folders.map((folder) => `${folder}/test/`),
  ],
]);
const results = JSON.parse(await readFile(RESULTS, 'utf8')) as JestResults;

for (const name of failedChecks) console.log(`Failed: ${name}`);
const failedTests = Math.max(results.numFailedTests + results.numRuntimeErrorTestSuites, jest.failed ? 1 : 0);
const failed = failedTests + failedChecks.length;
const skipped = results.numPendingTests > 0 ? `, ${results.numPendingTests} skipped` : '';
console.log(`\n${results.numPassedTests} passed, ${failed} failed${skipped}`);
process.exitCode = failed > 0 ? 1 : 0;
