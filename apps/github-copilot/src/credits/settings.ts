/** The settings of credits: the caps. */
import * as z from 'zod';
import { NANO, type Unit } from './spend.ts';

export const MAX_CAP = Math.floor(Number.MAX_SAFE_INTEGER / NANO);

const cap = z.number().min(0).max(MAX_CAP).nullish();

export const creditsFields = {
  sessionCreditCap: cap.describe('The credits that a session may spend, with its subagents and side chats'),
  dailyCreditCap: cap.describe('The credits that all sessions may spend in a day'),
  sessionRequestCap: cap.describe('The premium requests that a session may spend'),
  dailyRequestCap: cap.describe('The premium requests that all sessions may spend in a day'),
};

export type CapName = keyof typeof creditsFields;
export type Caps = { readonly [Name in CapName]?: number | null | undefined };
export const ALL_CAPS = Object.keys(creditsFields) as CapName[];

export const SCOPES = ['session', 'day'] as const;
export type Scope = (typeof SCOPES)[number];

export const CAP_NAMES: Readonly<Record<Unit, Readonly<Record<Scope, CapName>>>> = {
  credits: { session: 'sessionCreditCap', day: 'dailyCreditCap' },
  requests: { session: 'sessionRequestCap', day: 'dailyRequestCap' },
};
