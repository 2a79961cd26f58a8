/** A report as Markdown, in which nothing from the report can become a link, an image, a tag or a heading. */
import { heightOf } from './charts.ts';
import { code, grouped, mapSpans, oneLine } from './plain-text.ts';
import type { Charts, Report, ReportFinding, Table } from './report.ts';
import { WORDS, type Words } from './words/index.ts';

export function markdownOf(report: Report): string {
  const words = WORDS[report.language];
  const { figures, dimensions, charts } = report;
  const section = (title: string, blocks: readonly string[], ...intro: string[]): string[] =>
    blocks.length === 0 ? [] : [`## ${title}`, ...intro, ...blocks];

  const blocks = [
    `# ${words.title}: ${code(report.projectName)}`,
    inline(report.context.join(' · ')),
    paragraph(report.overview),
    figures
      .map(({ label, value, note }) => `- ${label}: **${inline(value)}**${note ? ` (${note})` : ''}`)
      .join('\n'),
    ...section(
      words.dimensionsTitle,
      dimensions.map(({ label, verdict, summary, rules }) =>
        [
          `- **${inline(label)}** · ${verdict} · ${inline(summary)}`,
          ...rules.map(({ name, state }) => `  - ${words.ruleStates[state]}: ${inline(name)}`),
        ].join('\n'),
      ),
    ),
    ...section(
      words.findingsTitle,
      report.findings.flatMap((finding, index) => findingBlocks(finding, index + 1, words)),
    ),
    ...section(
      words.detailsTitle,
      [...(charts ? [timeTable(charts, words)] : []), ...report.tables].flatMap((table) =>
        tableBlocks(table, words),
      ),
    ),
    ...section(
      words.unobservedTitle,
      report.unobserved.map(({ subject, reasons }) =>
        [`- **${inline(subject)}**`, ...reasons.map((reason) => `  - ${inline(reason)}`)].join('\n'),
      ),
      words.unobservedNote,
    ),
    report.footer,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function findingBlocks(finding: ReportFinding, number: number, words: Words): string[] {
  const { severity, dimensions, share } = finding;
  const labelled = (label: string, body: string): string => body && `**${label}**\n\n${body}`;
  return [
    `### ${number}. ${inline(finding.title)}`,
    [
      `**${words.severities[severity]}**`,
      ...[...dimensions, ...(share ? [share.text] : [])].map(inline),
    ].join(' · '),
    paragraph(finding.reason),
    labelled(words.fix, paragraph(finding.fix)),
    labelled(words.verify, paragraph(finding.verify)),
    labelled(words.evidence, finding.evidence.map((pointer) => `- ${inline(pointer)}`).join('\n')),
  ];
}

function timeTable({ dates, timelines }: Charts, words: Words): Table {
  const cell = (height: number, isWhole: boolean): string | number | null => {
    if (isWhole) return height;
    return height === 0 ? null : words.atLeast(grouped(height));
  };
  const heights = timelines.map(({ columns }) => columns.map(heightOf));
  return {
    title: words.overTime,
    columns: [words.date, ...timelines.map(({ title }) => title)],
    rows: dates.flatMap((date, column) =>
      heights.some((row) => row[column])
        ? [
            [
              date,
              ...timelines.map(({ unrecordedBy }, row) =>
                cell(heights[row]?.[column] ?? 0, unrecordedBy.length === 0),
              ),
            ],
          ]
        : [],
    ),
  };
}

function tableBlocks({ title, note = '', columns, rows }: Table, words: Words): string[] {
  // Renderers disagree on how to escape a bar inside code, and a cell that ends early would free its text.
  const cell = (value: string | number | null): string =>
    typeof value === 'number' ? grouped(value) : inline((value ?? words.unknown).replaceAll('|', '¦'));
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => row.map(cell))];
  return [`### ${title}`, note, lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')];
}

function paragraph(text: string): string {
  return text.split('\n').map(inline).filter(Boolean).join('\\\n');
}

/** An address goes into code, since renderers link a bare one whatever is escaped in it. */
function inline(text: string): string {
  const prose = (span: string): string =>
    span
      .split(/(?<![^\s`])([^\s`]*?(?::\/\/|www\.|@)[^\s`]*)/i)
      .map((part, index) =>
        index % 2 === 0 ? part.replace(/[\\`*_[\]<>&#|~$]/g, '\\$&') : ` ${code(part)} `,
      )
      .join('');
  return mapSpans(oneLine(text), prose, code)
    .join('')
    .trim()
    .replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}
