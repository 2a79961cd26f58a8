/** github-companion's tools, grouped by the setting that turns them on. */
import * as z from 'zod';
import { definitionIn } from './definitions.ts';
import { code, table } from './markdown.ts';

interface Tool {
  readonly name: string;
  readonly description: string;
  readonly parameters: z.ZodObject<Record<string, z.ZodType>>;
  readonly access: string;
  readonly switch?: string;
  readonly onlyReads?: unknown;
  readonly needsToken?: boolean;
  readonly isUnbounded?: boolean;
}

type Switches = Readonly<Record<string, { readonly isOn: boolean }>>;

export async function githubToolTables(): Promise<string> {
  const tools = await definitionIn<Tool[]>('github-companion/src/tools/catalog.ts', 'CATALOG');
  const switches = await definitionIn<Switches>('github-companion/src/tools/switches.ts', 'SWITCHES');
  const inAddress = await definitionIn<string[]>('github-companion/src/tools/addresses.ts', 'ADDRESS_PARTS');

  const section = (heading: string, group: string | undefined): string => {
    const rows = tools
      .filter((tool) => tool.switch === group)
      .map((tool) => [code(tool.name), accessOf(tool), tool.description, argumentsOf(tool, inAddress)]);
    return `### ${heading}\n\n${table(['Tool', 'Access', 'What it does', 'Arguments'], rows)}`;
  };
  const switched = Object.entries(switches)
    .filter(([key]) => tools.some((tool) => tool.switch === key))
    .map(([key, { isOn }]) => section(`${code(key)} (${isOn ? 'on' : 'off'} by default)`, key));
  return [section('Always on', undefined), ...switched].join('\n\n');
}

function accessOf({ access, onlyReads, needsToken, isUnbounded }: Tool): string {
  return [
    onlyReads ? 'read or write' : access,
    needsToken && 'needs a token',
    isUnbounded && 'off with an allowlist',
  ]
    .filter(Boolean)
    .join('; ');
}

function argumentsOf({ parameters: { shape } }: Tool, inAddress: readonly string[]): string {
  const isOptional = (key: string, field: z.ZodType): boolean =>
    z.object({ field }).safeParse({}).success || ('repo' in shape && inAddress.includes(key));
  return Object.entries(shape)
    .map(([key, field]) => code(isOptional(key, field) ? `${key}?` : key))
    .join(', ');
}
