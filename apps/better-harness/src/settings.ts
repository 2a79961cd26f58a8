/** The plugin's settings. The command line does not read them: it has flags. */
import * as z from 'zod';
import { HOST_PROFILES } from './hosts/profiles.precomputed.ts';

const homes = HOST_PROFILES.map(({ id, name, homeVariables, homeFolder }) => {
  const defaults = [...homeVariables, `~/${homeFolder}`].join(', or ');
  return [id, z.string().optional().describe(`The folder of ${name}. Default: ${defaults}.`)] as const;
});

export const settingsSchema = z.object({
  homes: z.strictObject(Object.fromEntries(homes)).default({}).describe('Where each host keeps its files.'),
  includeUserHome: z.boolean().default(false).describe("Also review the assets in each host's own folder."),
  pricingTable: z.string().optional().describe('A JSON file of prices by model, for the cost in a review.'),
});

export type Settings = z.output<typeof settingsSchema>;
