/** Charts as inline SVG. Shapes are sized in percent and labels are HTML, so text stays legible at any width. */
import { heightOf } from '../charts.ts';
import { compact, grouped } from '../plain-text.ts';
import type { Charts, Timeline } from '../report.ts';
import type { Words } from '../words/index.ts';
import { markup, type Markup } from './markup.ts';
import { SERIES_COLOURS } from './style.ts';

/** As a share of the chart, so that a few days do not become slabs. */
const WIDEST_BAR = 0.09;

const percent = (ratio: number): string => `${(ratio * 100).toFixed(2)}%`;
const series = (host: number): string => `series-${host % SERIES_COLOURS}`;

export function meter(ratio: number): Markup {
  return markup`<svg class="meter" aria-hidden="true"><rect width="${percent(ratio)}" height="100%"/></svg>`;
}

export function timelines(charts: Charts, words: Words): Markup {
  const keys = charts.hosts.map(({ name }, host) => markup`<li class="${series(host)}">${name}</li>`);
  return markup`<ul class="legend">${keys}</ul>
<div class="pairs">${charts.timelines.map((each) => timeline(each, charts, words))}</div>`;
}

function timeline(
  { title, columns, unrecordedBy }: Timeline,
  { dates, hosts }: Charts,
  words: Words,
): Markup {
  const heights = columns.map(heightOf);
  const peak = Math.max(...heights);
  const slot = 1 / columns.length;
  const width = Math.min(slot * 0.72, WIDEST_BAR);
  const bars = columns.map((column, index) =>
    column.map(
      (value, host) =>
        value > 0 &&
        markup`<rect class="${series(host)}" x="${percent((index + 0.5) * slot - width / 2)}" width="${percent(width)}" y="${percent(1 - heightOf(column.slice(0, host + 1)) / peak)}" height="${percent(value / peak)}"><title>${dates[index]} · ${hosts[host]?.name} · ${grouped(value)}</title></rect>`,
    ),
  );
  const isWhole = unrecordedBy.length === 0;
  const nothing = isWhole ? '0' : words.unknown;
  const caption = peak === 0 ? nothing : words.peak(compact(peak), dates[heights.indexOf(peak)] ?? '');
  return markup`
<figure class="card"><figcaption><b>${title}</b> <span class="aside">${caption}</span></figcaption>
<svg class="timeline" role="img" aria-label="${title}: ${caption}"><line x2="100%"/><line x2="100%" y1="50%" y2="50%"/>${bars}</svg>
<p class="axis aside"><span>${dates[0]}</span>${dates.length > 1 && markup`<span>${dates.at(-1)}</span>`}</p>
${!isWhole && markup`<p class="aside">${words.unrecordedBy(words.list(unrecordedBy))}</p>`}</figure>`;
}

export function hostBars({ hosts }: Charts, words: Words): Markup {
  const most = Math.max(1, ...hosts.map(({ calls }) => calls));
  const rows = hosts.map(({ name, calls, failed }, host) => {
    const rest = (calls - (failed ?? 0)) / most;
    return markup`
<li><b>${name}</b><svg aria-hidden="true"><rect class="${series(host)}" width="${percent(rest)}" height="100%"/><rect class="${series(host)} failed" x="${percent(rest)}" width="${percent((failed ?? 0) / most)}" height="100%"/></svg><span class="aside">${words.hostBar(calls, failed)}</span></li>`;
  });
  return markup`<ul class="hosts card">${rows}</ul>`;
}
