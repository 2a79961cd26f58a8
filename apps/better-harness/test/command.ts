import { fileURLToPath } from 'node:url';

/** The command as it was last built, which starts in a third of the time that its source takes. */
export const CLI = fileURLToPath(new URL('../lib/cli.js', import.meta.url));
