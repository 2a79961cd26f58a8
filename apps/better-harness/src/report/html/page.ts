/** The frame and the common parts of a self-contained page. It runs no script and may load nothing. */
import { createHash } from 'node:crypto';
import { grouped } from '../plain-text.ts';
import type { Report, Table } from '../report.ts';
import type { Words } from '../words/index.ts';
import { Markup, markup, prose, type Content } from './markup.ts';
import { STYLE } from './style.ts';

export type Heading = Pick<
  Report,
  'language' | 'projectName' | 'context' | 'overview' | 'figures' | 'footer'
>;

export function page(title: string, heading: Heading, body: Content): string {
  const { language, projectName, context, overview, figures, footer } = heading;
  const styleHash = createHash('sha256').update(STYLE).digest('base64');
  const policy = `default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'`;
  const tiles = figures.map(
    ({ label, value, note }) =>
      markup`<div><dt>${label}</dt><dd><b>${value}</b>${note && markup`<small>${note}</small>`}</dd></div>`,
  );
  return markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${projectName} · ${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<p class="eyebrow">${title}</p>
<h1>${projectName}</h1>
<p class="overview">${prose(overview)}</p>
<p class="aside">${context.join(' · ')}</p>
${tiles.length > 0 && markup`<dl class="figures card">${tiles}</dl>`}
</header>
<main>${body}</main>
<footer class="aside">${footer}</footer>
</body>
</html>
`.source;
}

export function section(title: string, note: string, body: Content): Markup {
  return markup`
<section><h2>${title}</h2>${note && markup`<p class="aside lead">${note}</p>`}${body}</section>`;
}

/** It scrolls sideways on a narrow screen, so the keyboard must be able to reach it. */
export function table({ title, columns, rows }: Table, words: Words): Markup {
  const align = columns.map((_, index) =>
    rows.some((row) => typeof row[index] === 'number' || row[index] === null) ? 'number' : 'text',
  );
  const cell = (value: string | number | null): Content => {
    if (value === null) return markup`<span class="aside">${words.unknown}</span>`;
    return typeof value === 'number' ? grouped(value) : prose(value);
  };
  return markup`<div class="scroll" role="group" tabindex="0" aria-label="${title}"><table>
<thead><tr>${columns.map((name, index) => markup`<th scope="col" class="${align[index]}">${name}</th>`)}</tr></thead>
<tbody>${rows.map(
    (row) => markup`
<tr>${row.map((value, index) => markup`<td class="${align[index]}">${cell(value)}</td>`)}</tr>`,
  )}</tbody></table></div>`;
}
