/** The plugin's settings. The command line does not read them: it has flags. */
import * as z from 'zod';
import { HOSTS } from './hosts/registry.ts';

const homes = HOSTS.map(
  ({ id, name, homeVariable, homeFolder }) =>
    [
      id,
      z.string().optional().describe(`The folder of ${name}. Default: ${homeVariable}, or ~/${homeFolder}.`),
    ] as const,
);

export const settingsSchema = z.object({
  homes: z.strictObject(Object.fromEntries(homes)).default({}).describe('Where each host keeps its files.'),
});
