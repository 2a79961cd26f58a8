/** The tables of the docs, made from the definitions. Nothing here is in the package. */
import * as z from 'zod';
import { GATE_SETTINGS } from '../approval/settings.ts';
import { joined } from '../results/text.ts';
import { TOOL_SETTINGS } from '../settings.ts';
import { ADDRESS_PARTS } from '../tools/addresses.ts';
import { CATALOG } from '../tools/catalog.ts';
import { SWITCHES } from '../tools/switches.ts';
import type { GitHubTool } from '../tools/tool.ts';

type Fields = Readonly<Record<string, z.ZodType>>;

/** By page, and by the name in the page's markers. */
export const TABLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'tools.md': { tools: toolTables() },
  'settings.md': {
    'github-tools': settingsTable(TOOL_SETTINGS.schema.shape),
    'github-gate': settingsTable(GATE_SETTINGS.schema.shape),
  },
};

/** Replaces what stands between each pair of markers, and keeps the prose around them. */
export function withTables(page: string, tables: Readonly<Record<string, string>>): string {
  return Object.entries(tables).reduce((text, [name, content]) => {
    const [start, end] = [`<!-- generated: ${name} -->`, `<!-- end: ${name} -->`];
    const [from, to] = [text.indexOf(start), text.indexOf(end)];
    if (from < 0 || to < from)
      throw new Error(`A marker is missing. Put ${start} and then ${end} in the page.`);
    const body = `<!-- prettier-ignore-start -->\n${content}\n<!-- prettier-ignore-end -->`;
    return `${text.slice(0, from)}${start}\n\n${body}\n\n${text.slice(to)}`;
  }, page);
}

function toolTables(): string {
  const section = (heading: string, group: string | undefined): string => {
    const rows = CATALOG.filter((tool) => tool.switch === group).map(toolRow);
    return `### ${heading}\n\n${table(['Tool', 'Access', 'What it does', 'Arguments'], rows)}`;
  };
  const switched = Object.entries(SWITCHES).map(([key, { isOn }]) =>
    section(`\`${key}\` (${isOn ? 'on' : 'off'} by default)`, key),
  );
  return [section('Always on', undefined), ...switched].join('\n\n');
}

function toolRow(tool: GitHubTool): string[] {
  const fields: Fields = (tool.parameters as z.ZodObject).shape;
  const isOptional = (key: string, field: z.ZodType): boolean =>
    z.object({ field }).safeParse({}).success || ('repo' in fields && ADDRESS_PARTS.includes(key));
  return [
    `\`${tool.name}\``,
    joined(
      '; ',
      tool.onlyReads ? 'read or write' : tool.access,
      tool.needsToken && 'needs a token',
      tool.isUnbounded && 'off with an allowlist',
    ),
    tool.description,
    Object.entries(fields)
      .map(([key, field]) => `\`${key}${isOptional(key, field) ? '?' : ''}\``)
      .join(', '),
  ];
}

function settingsTable(fields: Fields): string {
  const rows = Object.entries(fields).map(([key, field]) => [
    `\`${key}\``,
    `\`${JSON.stringify(field.parse(undefined))}\``,
    field.description ?? '',
  ]);
  return table(['Setting', 'Default', 'Meaning'], rows);
}

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replace(/[|<*]/g, '\\$&')).join(' | ')} |`)
    .join('\n');
}
