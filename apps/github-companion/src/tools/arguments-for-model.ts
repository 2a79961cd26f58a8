/** A tool's parameters as the host gets them: they take an address for a repository, and answer a wrong name with the right ones. */
import * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import type { Site } from '../api/site.ts';
import { expandAddress } from './addresses.ts';
import { tidied } from './loose-arguments.ts';
import type { GitHubTool } from './tool.ts';

export function parametersWithAddresses({ parameters, access }: GitHubTool, site: () => Site): z.ZodType {
  const { shape } = parameters as z.ZodObject;
  const accepted = new Set(Object.keys(shape));
  return z.preprocess((given: Record<string, unknown>, check): unknown => {
    try {
      const args = expandAddress(access === 'read' ? tidied(given, shape) : given, accepted, site());
      refuseUnknown(Object.keys(args), accepted);
      refuseHalfCharacters(args);
      return args;
    } catch (error) {
      check.addIssue(safeMessage(error));
      return given;
    }
  }, parameters);
}

function refuseUnknown(names: readonly string[], accepted: ReadonlySet<string>): void {
  const unknown = names.filter((name) => !accepted.has(name)).map((name) => JSON.stringify(name));
  if (unknown.length > 0)
    throw new Error(
      `Unrecognized key: ${unknown.join(', ')}. The tool takes ${[...accepted].join(', ') || 'no arguments'}.`,
    );
}

/** Half of a surrogate pair has no UTF-8, so it fits in no address and would be stored as another character. */
function refuseHalfCharacters(args: Readonly<Record<string, unknown>>): void {
  const isBroken = (value: unknown): boolean => typeof value === 'string' && !value.isWellFormed();
  const name = Object.keys(args).find((key) => [args[key]].flat().some(isBroken));
  if (name !== undefined) throw new Error(`${name} holds half of a character. Write it again.`);
}
