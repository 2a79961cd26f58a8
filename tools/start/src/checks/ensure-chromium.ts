/** Finds Chromium for the browser tests, or installs it. */
import { execa } from 'execa';
import { findChromium, REPOSITORY } from '@dsh-tack/testkit';

export async function ensureChromium(): Promise<void> {
  if (findChromium() !== undefined) return;
  console.log('Chromium was not found. Installing it…');
  const run = execa({ stdio: 'inherit', reject: false, env: { DEBIAN_FRONTEND: 'noninteractive' } });

  // The system's package brings the libraries and fonts that a bare machine lacks, but takes root.
  if (process.getuid?.() === 0 && !(await run`apt-get update`).failed) {
    for (const name of ['chromium-headless-shell', 'chromium']) {
      if (!(await run`apt-get install --yes --no-install-recommends ${name} fonts-liberation`).failed) break;
    }
  }
  if (findChromium() === undefined) {
    await run({ preferLocal: true, cwd: `${REPOSITORY}/tools/testkit` })`playwright-core install chromium`;
  }
  if (findChromium() === undefined) {
    throw new Error('Chromium could not be installed. Install Chromium or Chrome, or set CHROMIUM_PATH.');
  }
}
