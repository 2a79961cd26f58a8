/** The settings that are caps. The page shares this, so it holds no schema. */
import { NANO, type Unit } from './spend.ts';

export const MAX_CAP = Math.floor(Number.MAX_SAFE_INTEGER / NANO);

export const ALL_CAPS = [
  'sessionCreditCap',
  'dailyCreditCap',
  'sessionRequestCap',
  'dailyRequestCap',
] as const;
export type CapName = (typeof ALL_CAPS)[number];
export type Caps = { readonly [Name in CapName]?: number | null | undefined };

export const SCOPES = ['session', 'day'] as const;
export type Scope = (typeof SCOPES)[number];

export const CAP_NAMES: Readonly<Record<Unit, Readonly<Record<Scope, CapName>>>> = {
  credits: { session: 'sessionCreditCap', day: 'dailyCreditCap' },
  requests: { session: 'sessionRequestCap', day: 'dailyRequestCap' },
};
