/** Reads the assets that are written as prose: rules, skills, agents and commands. */
import { createHash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { fieldsOf } from '../transcripts/fields.ts';
import type { AssetFile } from './files/locate.ts';
import { MAX_DOCUMENT_BYTES, readText, textOrNothing, type Unreadable } from './files/read-text.ts';
import { parseData, stringOf } from './formats/data.ts';
import { parseFrontMatter, splitFrontMatter, type FrontMatter } from './formats/front-matter.ts';
import type { Mention } from './formats/markdown.ts';
import type { DocumentKind } from './sources.ts';

export interface Prose {
  readonly body: string;
  readonly mentions: readonly Mention[];
}

export interface Document extends Prose {
  readonly file: AssetFile;
  readonly kind: DocumentKind;
  readonly name: string;
  /** The name that its file or folder gives it. */
  readonly fileName: string;
  readonly bytes: number;
  readonly digest: string;
  readonly frontMatter: FrontMatter;
}

const MAX_IMPORTS = 20;

/** `null` for a file that lies among assets and is not one. */
export async function readDocument(
  file: AssetFile,
  kind: DocumentKind,
): Promise<Document | Unreadable | null> {
  const base = basename(file.location);
  if (/^readme\b/i.test(base)) return null;
  const read = readText(file.location, MAX_DOCUMENT_BYTES);
  if ('problem' in read) return read;
  const parts = base.endsWith('.toml') ? await tomlParts(read.text) : await markdownParts(read.text, kind);
  if ('problem' in parts) return parts;
  const isBundle = base === 'SKILL.md';
  if (kind === 'skill' && !isBundle && parts.frontMatter.state === 'absent') return null;

  const stem = isBundle ? basename(dirname(file.location)) : base.replace(/(?:\.agent|\.prompt)?\.\w+$/, '');
  const fileName = kind === 'rule' ? base : stem;
  const name = stringOf(parts.frontMatter.fields.name) || fileName;
  const digest = createHash('sha256').update(read.text.trim()).digest('hex').slice(0, 16);
  return { ...parts, file, kind, name, fileName, bytes: read.bytes, digest };
}

/** A rule's own prose, and that of the Markdown files that it imports or links to. */
export async function withLinkedProse(rule: Document): Promise<Prose[]> {
  const paths = rule.mentions
    .filter(({ kind }) => kind === 'import' || kind === 'link')
    .map(({ text }) => text.replace(/#.*/, ''))
    .filter((path) => /^[\w.][\w./-]*\.md$/.test(path));
  const linked = [...new Set(paths)].slice(0, MAX_IMPORTS);
  const texts = linked.map((path) => textOrNothing(resolve(dirname(rule.file.real), path)));
  return [rule, ...(await Promise.all(texts.map(proseOf)))];
}

type Parts = Prose & Pick<Document, 'frontMatter'>;

async function markdownParts(text: string, kind: DocumentKind): Promise<Parts> {
  const { yaml, body } = splitFrontMatter(text);
  // The front matter of rules and commands is often not YAML, as in `globs: *.ts`, and nothing here needs it.
  const frontMatter = await parseFrontMatter(kind === 'skill' || kind === 'agent' ? yaml : undefined);
  return { ...(await proseOf(body)), frontMatter };
}

async function tomlParts(text: string): Promise<Parts | Unreadable> {
  const parsed = await parseData(text, 'toml');
  if ('problem' in parsed) return parsed;
  const fields = fieldsOf(parsed.value);
  const body = stringOf(fields.developer_instructions ?? fields.prompt);
  return { body, mentions: [], frontMatter: { state: 'valid', fields } };
}

async function proseOf(body: string): Promise<Prose> {
  const { mentionsIn } = await import('./formats/markdown.ts');
  return { body, mentions: mentionsIn(body) };
}
