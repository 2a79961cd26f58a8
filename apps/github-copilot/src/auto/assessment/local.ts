/** Judges a task by its words alone, at no cost. In doubt it says unknown, which never means simple. */
import type { Demand } from '../modes.ts';
import { ROUTINE } from './routine.ts';
import { HARD_WORK, LIST_ITEM, STACK_TRACE, WIDE_SCOPE } from './signs.ts';
import { SIMPLE } from './simple.ts';

const LONG_PROMPT_LENGTH = 4000;
const MANY_STEPS = 4;

export type Sign =
  'long' | 'hard-work' | 'wide-scope' | 'stack-trace' | 'many-steps' | 'trivial' | 'everyday';

export interface Prompt {
  readonly text: string;
  readonly hasImages: boolean;
}

export interface LocalAssessment {
  readonly demand: Demand;
  readonly sign?: Sign;
}

export function assessLocally({ text, hasImages }: Prompt): LocalAssessment {
  if (text.trim().length > LONG_PROMPT_LENGTH) return { demand: 'complex', sign: 'long' };
  const words = plain(text);
  if (HARD_WORK.test(words)) return { demand: 'complex', sign: 'hard-work' };
  if (WIDE_SCOPE.test(words)) return { demand: 'complex', sign: 'wide-scope' };
  if (STACK_TRACE.test(words)) return { demand: 'complex', sign: 'stack-trace' };
  if ((words.match(LIST_ITEM)?.length ?? 0) >= MANY_STEPS) return { demand: 'complex', sign: 'many-steps' };

  // The task may be in the image.
  if (hasImages) return { demand: 'unknown' };
  if (SIMPLE.test(words)) return { demand: 'simple', sign: 'trivial' };
  return ROUTINE.test(words) ? { demand: 'routine', sign: 'everyday' } : { demand: 'unknown' };
}

/** Full-width forms, case, curly apostrophes and spacing make no difference. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=[a-z])’(?=s\b)/gu, "'")
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\S\n]+/gu, ' ')
    .trim();
}
