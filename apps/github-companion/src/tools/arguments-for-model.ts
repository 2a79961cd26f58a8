/** A tool's parameters as the host gets them: they take an address wherever they take a repository. */
import * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import type { Site } from '../api/site.ts';
import { expandAddress } from './addresses.ts';
import type { GitHubTool } from './tool.ts';

export function parametersWithAddresses({ parameters }: GitHubTool, site: () => Site): z.ZodType {
  const accepted = new Set(Object.keys((parameters as z.ZodObject).shape));
  return z.preprocess((given, check) => {
    try {
      return expandAddress(given as Record<string, unknown>, accepted, site());
    } catch (error) {
      check.addIssue(safeMessage(error));
      return z.NEVER;
    }
  }, parameters);
}
