/** Markdown for the agent to read. Nothing is escaped, since the sender's characters must stay as they are. */
import type { Location } from 'grammy/types';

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
  if (type === 'code') {
    const [ticks, gap] = [ticksAround(text, 1), text.includes('`') ? ' ' : ''];
    return ticks + gap + text + gap + ticks;
  }
  if (type === 'pre') {
    const fence = ticksAround(text, 3);
    return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
  }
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

function ticksAround(code: string, least: number): string {
  return '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
