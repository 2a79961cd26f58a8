/** The settings of credits: the caps. */
import * as z from 'zod';
import { MAX_CAP, type CapName } from './cap-names.ts';

const cap = z.number().min(0).max(MAX_CAP).nullish();

export const creditsFields = {
  sessionCreditCap: cap.describe('The credits that a session may spend, with its subagents and side chats'),
  dailyCreditCap: cap.describe('The credits that all sessions may spend in a day'),
  sessionRequestCap: cap.describe('The premium requests that a session may spend'),
  dailyRequestCap: cap.describe('The premium requests that all sessions may spend in a day'),
} satisfies Record<CapName, unknown>;
