/** The kinds of alert, and why GitHub may refuse to show one. No refusal may pass for "no alerts". */
import * as z from 'zod';
import { hasStatus, Refusal } from '../api/errors.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import type { Scanner } from './alert.ts';
import { codeQuality } from './code-quality.ts';
import { codeScanning } from './code-scanning.ts';
import { dependabot } from './dependabot.ts';
import { secretScanning } from './secret-scanning.ts';

export const SCANNERS = { code: codeScanning, quality: codeQuality, dependabot, secret: secretScanning };

export const kindField = z.enum(Object.keys(SCANNERS) as (keyof typeof SCANNERS)[]);

/** GitHub gives these the same statuses as a missing permission, so only its words tell them apart. */
const NOT_ENABLED = /\b(?:is|are) (?:disabled|not enabled|not available)|must be enabled|no analysis found/i;

export function explainRefusal(error: unknown, { name, access }: Scanner, repository: Repository): never {
  if (!hasStatus(error, 403) && !hasStatus(error, 404)) throw error;
  const { status, message } = error;
  const [said = ''] = message.split('. ');
  if (NOT_ENABLED.test(said)) {
    throw new Refusal(
      status,
      `${fullName(repository)} is not checked by ${name}, so its alerts are unknown, not absent (GitHub: ${said}). Its administrator can set that up in its security settings.`,
      { code: 'not_enabled' },
    );
  }
  throw new Refusal(
    status,
    `${message.replace(/\.?$/, '.')} Reading ${name} alerts takes ${access}; this does not mean that there are none.`,
  );
}
