/** Code in Markdown, between more backticks than it holds in a row, so that it cannot end itself. */

export function fenced(code: string, label = ''): string {
  const fence = ticksAround(code, 3);
  return `${fence}${languageIn(label)}\n${code.replace(/\n$/, '')}\n${fence}`;
}

export function languageIn(label: string): string {
  return /^[\w+#-]{0,30}/.exec(label)?.[0] ?? '';
}

export function inlineCode(code: string): string {
  const ticks = ticksAround(code, 1);
  // One space on each side is dropped by the reader, and keeps the code's own ends intact.
  const gap = /^[` ]|[` ]$/.test(code) && code.trim() !== '' ? ' ' : '';
  return ticks + gap + code + gap + ticks;
}

function ticksAround(code: string, least: number): string {
  const runs = code.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
