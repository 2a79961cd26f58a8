/** The large libraries that the testkit uses, loaded once in a process. Jest would load them again for each test file. */
import { runInThisContext } from 'node:vm';

/** Node's own `require`. What it loads is outside Jest's sandbox, and sees neither a test's mocks nor its `process.env`. */
export const requireOnce = (runInThisContext('process') as NodeJS.Process)
  .getBuiltinModule('node:module')
  .createRequire(import.meta.url);

export const { execa, execaNode, execaSync } = requireOnce('execa') as typeof import('execa');
export const { parse, stringify } = requireOnce('yaml') as typeof import('yaml');
export const { KNOWN_SESSION_EVENT_TYPES } = requireOnce(
  '@deepseek-ai/dsh-session',
) as typeof import('@deepseek-ai/dsh-session');

export function playwright(): typeof import('playwright-core') {
  return requireOnce('playwright-core') as typeof import('playwright-core');
}

export function inHostCode(): typeof import('./host/in-host-code.ts') {
  return requireOnce('./host/in-host-code.ts') as typeof import('./host/in-host-code.ts');
}
