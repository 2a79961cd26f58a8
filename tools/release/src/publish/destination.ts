/** Where a release goes. No address has a default, so nothing is published to a place that was not named. */
import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** A token never travels in the clear beyond this machine. */
const Address = z
  .string('Required')
  .regex(
    /^(?:https:\/\/[^\s/@?#]+|http:\/\/(?:127\.0\.0\.1|localhost):\d+)(?:\/[^\s?#]*)?$/,
    'Must be an https URL, or http on loopback',
  )
  .transform((url) => url.replace(/\/$/, ''));

const Destination = z.object({
  registry: Address,
  githubApi: Address,
  repository: z.string('Required').regex(/^[\w.-]+\/[\w.-]+$/, 'Must be owner/name'),
  provenance: z.boolean().default(false),
  GITHUB_TOKEN: z.string('Must be set in the environment').trim().min(1),
  /** Without one, npm signs in as the workflow's trusted publisher. */
  NPM_TOKEN: z.string().trim().default(''),
});

export type Destination = z.infer<typeof Destination>;

export function destinationOf(flags: object, { GITHUB_TOKEN, NPM_TOKEN }: NodeJS.ProcessEnv): Destination {
  const parsed = Destination.safeParse({ ...flags, GITHUB_TOKEN, NPM_TOKEN });
  if (!parsed.success) throw new Refusal(`Nothing was published.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
