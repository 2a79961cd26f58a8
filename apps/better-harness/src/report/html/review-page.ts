/** A report as one HTML file. */
import type { Report, ReportDimension, ReportFinding, Table } from '../report.ts';
import { WORDS, type Words } from '../words/index.ts';
import { markup, prose, type Content, type Markup } from './markup.ts';
import { page, section, table } from './page.ts';
import { hostBars, meter, timelines } from './svg-charts.ts';

export function htmlOf(report: Report): string {
  const words = WORDS[report.language];
  const { dimensions, findings, charts, tables, unobserved } = report;
  return page(words.title, report, [
    dimensions.length > 0 &&
      section(
        words.dimensionsTitle,
        '',
        markup`<div class="dimensions card">${dimensions.map((each) => dimension(each, words))}</div>`,
      ),
    findings.length > 0 &&
      section(
        words.findingsTitle,
        '',
        findings.map((each) => finding(each, words)),
      ),
    charts && [
      section(words.overTime, words.columnSpan(charts.daysPerColumn), timelines(charts, words)),
      section(words.byHost, '', hostBars(charts, words)),
    ],
    unobserved.length > 0 && section(words.unobservedTitle, words.unobservedNote, reasons(unobserved)),
    tables.length > 0 &&
      section(
        words.detailsTitle,
        '',
        tables.map((each) => details(each, words)),
      ),
  ]);
}

function dimension({ label, verdict, tone, summary, rules }: ReportDimension, words: Words): Markup {
  const items = rules.map(
    ({ name, state }) =>
      markup`<li class="${state}"><span class="mark" role="img" aria-label="${words.ruleStates[state]}" title="${words.ruleStates[state]}"></span><span>${prose(name)}</span></li>`,
  );
  return markup`
<div><div><h3>${label}</h3><p class="aside">${prose(summary)}</p></div><p class="pill ${tone}">${verdict}</p>${items.length > 0 && markup`<ul class="rules">${items}</ul>`}</div>`;
}

function finding(
  { severity, dimensions, title, reason, share, fix, verify, evidence }: ReportFinding,
  words: Words,
): Markup {
  const step = (label: string, text: string): Content =>
    text && markup`<div><dt>${label}</dt><dd>${prose(text)}</dd></div>`;
  const pointers = evidence.map((pointer) => markup`<li>${prose(pointer)}</li>`);
  return markup`
<article class="finding card ${severity}">
<div class="tags"><span class="pill">${words.severities[severity]}</span><span class="aside">${words.list(dimensions)}</span>${share && markup`<span class="share">${prose(share.text)}${meter(share.ratio)}</span>`}</div>
<h3>${prose(title)}</h3>
<p class="reason">${prose(reason)}</p>
<dl class="steps">${step(words.fix, fix)}${step(words.verify, verify)}</dl>
${pointers.length > 0 && markup`<div class="evidence"><h4>${words.evidence}</h4><ul>${pointers}</ul></div>`}
</article>`;
}

function details(content: Table, words: Words): Markup {
  return markup`
<div class="details card"><h3>${content.title}</h3>${content.note && markup`<p class="aside">${content.note}</p>`}${table(content, words)}</div>`;
}

function reasons(unobserved: Report['unobserved']): Markup {
  const entries = unobserved.map(
    (entry) => markup`
<div><dt>${prose(entry.subject)}</dt>${entry.reasons.map((reason) => markup`<dd>${prose(reason)}</dd>`)}</div>`,
  );
  return markup`<dl class="reasons card">${entries}</dl>`;
}
