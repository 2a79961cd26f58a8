/** `npm test [-- <project>…]`: format, lint, types, and every test against freshly packed plugins. */
import { globSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { execa } from 'execa';
import { TEST_CACHE } from '@dsh-tack/testkit';
import { ensureChromium } from './checks/ensure-chromium.ts';
import { POSIX_ONLY } from './checks/posix-only.ts';
import { runStaticChecks } from './checks/static-checks.ts';
import { packApps } from './packages/pack-apps.ts';

const RESULTS = '.tack/test-results.json';

const NODE_FLAGS = [
  ...['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
  // Each test file loads its code afresh, so the slowest compiler's work is thrown away. No core is free to collect garbage.
  ...['--max-opt=2', '--min-semi-space-size=32', '--single-threaded-gc'],
];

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

await ensureChromium();
await packApps();
await mkdir('.tack', { recursive: true });
for (const stale of [RESULTS, TEST_CACHE]) await rm(stale, { recursive: true, force: true });

const leftOut = process.platform === 'win32' ? Object.values(POSIX_ONLY).flat() : [];
const [failedChecks, jest] = await Promise.all([
  runStaticChecks(folders),
  execa({ stdio: 'inherit', reject: false })(process.execPath, [
    ...NODE_FLAGS,
    'node_modules/jest/bin/jest.js',
    ...folders.map((folder) => `${folder}/test/`),
    // A project may have no tests of its own.
    ...(folders.length > 0 ? ['--passWithNoTests'] : []),
    ...leftOut.map((path) => `--testPathIgnorePatterns=${path}`),
    ...['--json', `--outputFile=${RESULTS}`],
    '--testSequencer=./tools/start/src/checks/longest-first.ts',
  ]),
]);
const results = JSON.parse(await readFile(RESULTS, 'utf8')) as JestResults;

for (const path of leftOut) console.log(`Not run on Windows: ${path}`);
for (const report of failedChecks) console.log(report);
const failedTests = Math.max(results.numFailedTests + results.numRuntimeErrorTestSuites, jest.failed ? 1 : 0);
const failed = failedTests + failedChecks.length;
const skipped = results.numPendingTests > 0 ? `, ${results.numPendingTests} skipped` : '';
console.log(`\n${results.numPassedTests} passed, ${failed} failed${skipped}`);
process.exitCode = failed > 0 ? 1 : 0;
