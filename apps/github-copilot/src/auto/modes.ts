/** The three kinds of Auto, and the category of model that each wants for a task. */
import type { Category } from '../models/model.ts';

export const MODES = ['efficiency', 'balance', 'intelligence'] as const;
export type Mode = (typeof MODES)[number];

export const DEMANDS = ['simple', 'routine', 'complex', 'unknown'] as const;
export type Demand = (typeof DEMANDS)[number];

export const WANTED: Readonly<Record<Demand, Readonly<Record<Mode, Category>>>> = {
  simple: { efficiency: 'lightweight', balance: 'lightweight', intelligence: 'lightweight' },
  routine: { efficiency: 'lightweight', balance: 'versatile', intelligence: 'powerful' },
  complex: { efficiency: 'powerful', balance: 'powerful', intelligence: 'powerful' },
  unknown: { efficiency: 'versatile', balance: 'versatile', intelligence: 'powerful' },
};

/** Where the wanted category has no model that fits: up before down, and models with no category last. */
export const FALLBACKS: Readonly<Record<Category, readonly (Category | undefined)[]>> = {
  lightweight: ['versatile', 'powerful', undefined],
  versatile: ['powerful', 'lightweight', undefined],
  powerful: ['versatile', 'lightweight', undefined],
};

/** The model id under which the host lists a mode, and remembers it with the session. */
export function idOf(mode: Mode): string {
  return `auto-${mode}`;
}

export function nameOf(mode: Mode): string {
  return `Auto · ${mode.charAt(0).toUpperCase()}${mode.slice(1)}`;
}

const MODE_BY_ID = new Map(MODES.map((mode) => [idOf(mode), mode]));

export function modeOf(modelId: string): Mode | undefined {
  return MODE_BY_ID.get(modelId);
}
