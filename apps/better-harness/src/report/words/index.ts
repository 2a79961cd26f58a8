import type { Translated } from '../../findings/finding.ts';
import { en, type Words } from './en.ts';
import { zh } from './zh.ts';

export type { Words };
export const WORDS: Translated<Words> = { en, 'zh-CN': zh };
