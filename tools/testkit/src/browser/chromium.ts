import { existsSync } from 'node:fs';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** `CHROMIUM_PATH`, then the `PATH`, then Playwright's own download. */
export async function findChromium(): Promise<string | undefined> {
  const { chromium } = await import('playwright-core');
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }) ?? undefined);
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (path) => path !== undefined && existsSync(path),
  );
}
