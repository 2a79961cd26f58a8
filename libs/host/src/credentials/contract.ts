/** A page can set a secret and learn whether one is set. No operation reads one. */
import * as z from 'zod';
import { takes } from '../routes/contract.ts';

const MAX_SECRET_LENGTH = 8192;

interface SecretStatus {
  readonly configured: boolean;
  readonly source: string | null;
  readonly writable: boolean;
}

const ref = z.string();
const value = z.string().trim().max(MAX_SECRET_LENGTH);

export const secretsContract = {
  describe: takes(z.strictObject({ ref })).gives<SecretStatus>(),
  set: takes(z.strictObject({ ref, value })).gives<SecretStatus>(),
  unset: takes(z.strictObject({ ref })).gives<SecretStatus>(),
};
