/** Markdown for the agent to read. Nothing is escaped, since the sender's characters must stay as they are. */
import type { Location } from 'grammy/types';
import { fenced, inlineCode } from '../../../rendering/code.ts';

interface Style {
  readonly type: string;
  readonly url?: string;
  readonly language?: string;
  readonly unix_time?: number;
}

/** The apps make bold and italic of these very marks, so `__init__.py` gets back what was typed. */
const EMPHASIS: Readonly<Record<string, string>> = { bold: '**', italic: '__', strikethrough: '~~' };

/** Entities and rich text name their styles alike. */
export function marked(text: string, { type, url, language = '', unix_time }: Style): string {
  if (url !== undefined) return url === text ? text : `[${text}](${url})`;
  if (unix_time !== undefined) return `${text} (${new Date(unix_time * 1000).toISOString()})`;
  if (type === 'code') return inlineCode(text);
  if (type === 'pre') return fenced(text, language);
  if (type.endsWith('quote')) return text.replace(/^(?=[^])/gm, '> ');
  const mark = EMPHASIS[type] ?? '';
  return mark + text + mark;
}

export function checkbox(isChecked: boolean): string {
  return isChecked ? '[x]' : '[ ]';
}

export function placeLine({ latitude, longitude }: Location, names: readonly string[] = []): string {
  return `Location: ${[...names, `latitude ${latitude}`, `longitude ${longitude}`].join(', ')}`;
}
