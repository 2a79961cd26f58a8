/**
 * The texts of one bot's long replies, kept beside its record, which the host rewrites whole twice for each part that is sent.
 * A file is on disk before any record names it, never changes, and goes once no stored record names it.
 */
import { hash } from 'node:crypto';
import { mkdir, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { BindingError } from '../bindings/problems.ts';
import { NOTICES } from '../delivery/notices.ts';
import { queueNotice } from '../delivery/outbox.ts';
import { ledgerSchema, together, type Change, type Ledger, type Part } from './ledger.ts';
import { storedText } from './stored-text.ts';

/** Up to here, a file costs more than rewriting the text does. */
const MAX_INLINE_LENGTH = 16_000;

const place = z.object({ file: z.string().regex(/^[\da-f]{32}\.json$/), index: z.int() });

export const recordSchema = ledgerSchema.extend({
  outbox: z.array(ledgerSchema.shape.outbox.element.extend({ content: z.union([storedText, place]) })),
});

export type LedgerRecord = z.output<typeof recordSchema>;
type Place = z.output<typeof place>;
type Content = Part['content'];

export class ReplyFiles {
  readonly #folder: string;
  readonly #places = new WeakMap<Content, Place>();
  /** What stands for a text that has not been read. */
  readonly #blanks = new WeakMap<Content, Place>();
  /** Those that are known to be whole. */
  readonly #files = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** What a crash left over is removed. If the disk refuses a file, the filed parts stay blank until `readTexts` succeeds. */
  async load(record: LedgerRecord): Promise<Ledger> {
    const named = filesNamedIn(record);
    const found = await readdir(this.#folder).catch(() => []);
    await this.#remove(found.filter((file) => !named.has(file)));

    const outbox = record.outbox.map(({ content, ...part }) => ({
      ...part,
      content: 'file' in content ? this.#blankFor(content) : content,
    }));
    const ledger = { ...record, outbox };
    return this.readTexts(ledger).then(
      (fill) => fill(ledger),
      () => ledger,
    );
  }

  /** Fills the blank parts. A missing or damaged file costs only its own, and their chat is told. */
  async readTexts({ outbox }: Ledger): Promise<Change> {
    const texts = new Map<string, Content[]>();
    for (const file of new Set(outbox.flatMap(({ content }) => this.#blanks.get(content)?.file ?? [])))
      texts.set(file, await this.#read(file));

    const textOf = (content: Content): Content | undefined => {
      const place = this.#blanks.get(content);
      if (place === undefined) return content;
      const text = texts.get(place.file)?.[place.index];
      if (text) this.#places.set(text, place);
      return text;
    };
    return (ledger) => {
      const parts = ledger.outbox.map((part) => ({ ...part, content: textOf(part.content) }));
      const whole = parts.flatMap(({ content, ...part }) => (content ? { ...part, content } : []));
      const notices = parts.flatMap((part) => (part.content ? [] : queueNotice(part, NOTICES.replyLost)));
      return together(...notices)({ ...ledger, outbox: whole });
    };
  }

  /** Calls must take turns. */
  async save(ledger: Ledger, put: (record: LedgerRecord) => Promise<void>): Promise<void> {
    const inline = ledger.outbox.flatMap(({ content }) => (this.#placeOf(content) ? [] : content));
    const length = inline.reduce((sum, { text, spans }) => sum + text.length + spans.length, 0);
    if (length > MAX_INLINE_LENGTH) await this.#write(inline);

    const outbox = ledger.outbox.map((part) => ({
      ...part,
      content: this.#placeOf(part.content) ?? part.content,
    }));
    const record = { ...ledger, outbox };
    await put(record);
    const named = filesNamedIn(record);
    await this.#remove([...this.#files].filter((file) => !named.has(file)));
  }

  #blankFor(place: Place): Content {
    const blank = { text: '', spans: '' };
    this.#blanks.set(blank, place);
    return blank;
  }

  /** A change whose write failed can be made again after its file has gone. */
  #placeOf(content: Content): Place | undefined {
    const found = this.#places.get(content);
    return found && this.#files.has(found.file) ? found : this.#blanks.get(content);
  }

  /** Named for its content, so a write that is tried again and again leaves one file. */
  async #write(contents: readonly Content[]): Promise<void> {
    const json = JSON.stringify(contents);
    const file = `${hash('sha256', json).slice(0, 32)}.json`;
    if (!this.#files.has(file)) {
      const path = join(this.#folder, file);
      try {
        await mkdir(this.#folder, { recursive: true, mode: 0o700 });
        await writeFile(path, json, { mode: 0o600, flush: true });
        await flushFolder(this.#folder);
      } catch (error) {
        await this.#remove([file]);
        throw error;
      }
      this.#files.add(file);
    }
    for (const [index, content] of contents.entries()) this.#places.set(content, { file, index });
  }

  async #read(file: string): Promise<Content[]> {
    const path = join(this.#folder, file);
    try {
      const contents = z.array(storedText).parse(JSON.parse(await readFile(path, 'utf8')));
      this.#files.add(file);
      return contents;
    } catch (error) {
      // Any other failure of the disk may pass.
      const { code = 'ENOENT' } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT') throw new BindingError('unreadable-reply', `${code}: ${path}`);
      await this.#remove([file]);
      return [];
    }
  }

  /** What cannot be removed now is tried again at the next start. */
  async #remove(files: readonly string[]): Promise<void> {
    for (const file of files) this.#files.delete(file);
    await Promise.allSettled(files.map((file) => rm(join(this.#folder, file))));
  }
}

function filesNamedIn({ outbox }: LedgerRecord): Set<string> {
  return new Set(outbox.flatMap(({ content }) => ('file' in content ? content.file : [])));
}

/** A new name survives a power cut only after this. Windows cannot open a folder. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
