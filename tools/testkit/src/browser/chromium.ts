import { existsSync } from 'node:fs';
import which from 'which';
import { playwright } from '../libraries.ts';

/** The headless build has no window to draw, which saves a quarter of a browser test's time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** `CHROMIUM_PATH`, then the `PATH`, then Playwright's own download. */
export function findChromium(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }) ?? undefined);
  return [process.env.CHROMIUM_PATH, ...onPath, playwright().chromium.executablePath()].find(
    (path) => path !== undefined && existsSync(path),
  );
}
