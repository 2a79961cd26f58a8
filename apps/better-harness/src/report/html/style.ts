/** The one style sheet of every page: light and dark, narrow and printed. */

const LIGHT_SERIES = ['#4263eb', '#e8730c', '#0c9f84', '#9c4fd9', '#d6408b', '#1599c7', '#8a8f1c'];
const DARK_SERIES = ['#7c96ff', '#ffa24d', '#3fd0b0', '#c592f5', '#f783b9', '#5bc8ee', '#c4c956'];

export const SERIES_COLOURS = LIGHT_SERIES.length;

const seriesRules = (colours: readonly string[]): string =>
  colours.map((colour, index) => `.series-${index} { --series: ${colour}; }`).join('\n');

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --well: #f4f5f7; --line: #e2e3e6; --ink: #1a1d24; --aside: #5b6270; --accent: #3651c9;
  --red: #b3261e; --red-soft: #fdeceb; --amber: #8a5200; --amber-soft: #fdf1d9; --green: #17693c; --green-soft: #e3f5e9;
  --blue: #2a55ad; --blue-soft: #e8effd;
}
${seriesRules(LIGHT_SERIES)}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --card: #1a1d23; --well: #23272f; --line: #2f343d; --ink: #e9ebef; --aside: #a3aab7; --accent: #9db1ff;
    --red: #ff9d94; --red-soft: #43211f; --amber: #f5c26b; --amber-soft: #3b2d12; --green: #7fd9a2; --green-soft: #163323;
    --blue: #9dbcff; --blue-soft: #1d2c4b;
  }
${seriesRules(DARK_SERIES)}
}

* { box-sizing: border-box; margin: 0; min-width: 0; }
html { background: var(--page); }
body {
  max-width: 66rem; margin: auto; padding: clamp(1.5rem, 5vw, 4rem) clamp(1rem, 4vw, 2.5rem);
  color: var(--ink); overflow-wrap: anywhere; print-color-adjust: exact;
  font: 0.9375rem/1.55 system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
}
h1 { font-size: clamp(2rem, 6vw, 3rem); line-height: 1.15; letter-spacing: -0.025em; }
h2 { margin-bottom: 0.9rem; font-size: 1.3rem; letter-spacing: -0.01em; }
h3 { font-size: 1rem; line-height: 1.35; }
b, h3 { font-weight: 600; }
ul, ol { padding: 0; list-style: none; }
section, footer { margin-top: 3rem; }
code { padding: 0.1em 0.35em; border-radius: 4px; background: var(--well); font: 0.87em ui-monospace, 'SF Mono', Menlo, Consolas, monospace; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.aside, small { color: var(--aside); font-size: 0.8125rem; }
.lead { margin: -0.7rem 0 0.9rem; }
.card { border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.eyebrow { margin-bottom: 0.4rem; color: var(--accent); font-size: 0.8125rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
.overview { margin: 0.6rem 0 0.3rem; font-size: 1.2rem; }

.pill { padding: 0.12rem 0.65rem; border-radius: 1rem; background: var(--soft); color: var(--tone); font-size: 0.8125rem; font-weight: 600; white-space: nowrap; }
.High { --tone: var(--red); --soft: var(--red-soft); }
.Medium, .warning, .fired { --tone: var(--amber); --soft: var(--amber-soft); }
.Low { --tone: var(--blue); --soft: var(--blue-soft); }
.good, .clear { --tone: var(--green); --soft: var(--green-soft); }
.neutral, .unobserved { --tone: var(--aside); --soft: var(--well); }

.figures { display: flex; flex-wrap: wrap; margin-top: 1.75rem; overflow: hidden; }
.figures > div { flex: 1 1 7.5rem; min-width: max-content; padding: 0.9rem 1rem; box-shadow: -1px -1px var(--line), -1px 0 var(--line), 0 -1px var(--line); }
.figures dt { color: var(--aside); font-size: 0.8125rem; }
.figures b { display: block; font-size: 1.4rem; letter-spacing: -0.02em; white-space: nowrap; }
.figures small { font-size: 0.75rem; }

:is(.dimensions, .reasons, .commits) > * { display: grid; gap: 0.35rem 1.5rem; padding: 0.95rem 1.25rem; break-inside: avoid; }
:is(.dimensions, .reasons, .commits) > * + * { border-top: 1px solid var(--line); }
.dimensions > div { grid-template-columns: 1fr 9rem; align-items: start; }
.dimensions > div:has(.rules) { grid-template-columns: 5fr 9rem 6fr; }
.dimensions .pill { justify-self: start; }
.rules li { display: flex; gap: 0.5rem; padding: 0.1rem 0; font-size: 0.875rem; }
.rules .unobserved { color: var(--aside); }
.mark { flex: none; width: 1.1rem; height: 1.1rem; margin-top: 0.12rem; border-radius: 50%; background: var(--soft); color: var(--tone); font-size: 0.72rem; font-weight: 700; line-height: 1.1rem; text-align: center; }
.fired .mark::before { content: '!'; }
.clear .mark::before { content: '✓'; }
.unobserved .mark::before { content: '?'; }

.finding { margin-top: 0.9rem; padding: 1.25rem; break-inside: avoid; }
.finding h3 { margin: 0.75rem 0 0.25rem; font-size: 1.1rem; }
.tags { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.7rem; }
.share { display: flex; align-items: center; gap: 0.7rem; margin-left: auto; font-size: 0.875rem; font-weight: 600; }
.meter { flex: none; width: 6rem; height: 0.5rem; border-radius: 1rem; background: var(--line); fill: var(--tone); }
.reason, .steps dd { white-space: pre-line; }
.steps { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 0.6rem; margin-top: 0.9rem; }
.steps > div { padding: 0.75rem 0.9rem; border-radius: 8px; background: var(--well); }
.steps code { display: inline-block; padding-block: 0; background: var(--card); }
.steps dt, h4 { color: var(--aside); font-size: 0.8125rem; font-weight: 600; }
.evidence { margin-top: 0.9rem; color: var(--aside); font-size: 0.8125rem; }
.evidence ul { display: flex; flex-wrap: wrap; gap: 0.2rem 1.5rem; margin-top: 0.2rem; }

.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; margin-bottom: 0.8rem; font-size: 0.875rem; }
.legend li::before { content: ''; display: inline-block; width: 0.7rem; height: 0.7rem; margin-right: 0.4rem; border-radius: 3px; background: var(--series); }
.pairs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr)); gap: 0.9rem; }
figure { padding: 1rem 1.25rem; break-inside: avoid; }
figcaption, .axis { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1rem; }
.axis:has(> :only-child) { justify-content: center; }
.timeline { display: block; width: 100%; height: 8rem; margin: 0.8rem 0 0.3rem; border-bottom: 1px solid var(--aside); overflow: visible; }
.timeline line { stroke: var(--line); stroke-dasharray: 3 4; }
.timeline rect, .hosts rect { fill: var(--series); }
.hosts { padding: 0.8rem 1.25rem; break-inside: avoid; }
.hosts li { display: grid; grid-template-columns: 11rem 1fr 14rem; align-items: center; gap: 0.2rem 1rem; padding: 0.4rem 0; }
.hosts svg { width: 100%; height: 0.9rem; border-radius: 4px; }
.hosts .failed { opacity: 0.35; }

.details { margin-top: 0.9rem; padding: 1rem 1.25rem 0.5rem; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; overflow-wrap: break-word; }
th { color: var(--aside); font-size: 0.8125rem; font-weight: 500; white-space: nowrap; }
th, td { padding: 0.45rem 1rem 0.45rem 0; text-align: left; vertical-align: baseline; }
td { max-width: 26rem; border-top: 1px solid var(--line); }
td code { padding: 0; background: none; }
.number { width: 11%; padding: 0.45rem 0 0.45rem 1rem; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }

.reasons > div { grid-template-columns: 1fr 2fr; font-size: 0.875rem; }
.reasons dt { font-weight: 600; }
.reasons dd { grid-column: 2; color: var(--aside); }
.commits > li { grid-template-columns: 1fr 3fr; }
.commits li li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.2rem 0.6rem; padding: 0.1rem 0; font-size: 0.875rem; }

@media (max-width: 44rem) {
  .dimensions > div, .dimensions > div:has(.rules) { grid-template-columns: 1fr auto; }
  .rules, .reasons dd { grid-column: 1 / -1; }
  .reasons > div, .commits > li, .hosts li { grid-template-columns: 1fr; }
  .share { flex-basis: 100%; justify-content: space-between; }
}
@media print {
  :root { color-scheme: light; --page: #fff; font-size: 12px; }
  body { padding: 0; }
  h2, h3, .lead, .legend { break-after: avoid; }
  tr { break-inside: avoid; }
  table { overflow-wrap: anywhere; }
  .scroll { overflow: visible; }
}
`;
