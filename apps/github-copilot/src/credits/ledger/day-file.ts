/** One UTC day of the ledger: a file that any host appends to, and the digest that follows it. */
import { createReadStream, existsSync, statSync } from 'node:fs';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isLaterJson } from '@dsh-tack/evidence';
import { replaceFile } from '@dsh-tack/files';
import type { Log } from '@dsh-tack/host';
import { MIB } from '@dsh-tack/text';
import { isLargerThan } from '../../file-size.ts';
import { chargeIn, MAX_LINE_BYTES, type Charge } from './charge.ts';
import { Digest, DIGEST_FORMAT } from './digest.ts';

const NEWLINE = 0x0a;
/** Stands for the start of a line that is too long. No JSON begins with it. */
const CUT_MARK = Buffer.from('?');
/** About a million calls. */
const MAX_DAY_BYTES = 512 * MIB;
const MAX_DIGEST_BYTES = 16 * MIB;

export class DayFile {
  readonly #path: string;
  readonly #digestPath: string;
  readonly #log: Log;
  #digest: Digest | undefined;
  #sizeRead = 0;
  #latest: Promise<Digest> | undefined;
  #final: Digest | undefined;

  constructor(folder: string, date: string, log: Log) {
    this.#path = join(folder, `${date}.jsonl`);
    this.#digestPath = join(folder, `${date}.digest.json`);
    this.#log = log;
  }

  async append(line: string): Promise<void> {
    await mkdir(dirname(this.#path), { recursive: true });
    // One write, so hosts cannot interleave. The first break ends any line that a crash left unfinished.
    await appendFile(this.#path, `\n${line}\n`, { mode: 0o600 });
    // Read now, so that the next call's cap check need not. If it fails, that check reports it.
    if (this.#digest) await this.current().catch(() => undefined);
  }

  /** With what every host has appended. While nothing is new, this costs one `stat`. */
  current(): Promise<Digest> {
    const catchUp = (): Promise<Digest> => this.#catchUp();
    return (this.#latest = this.#latest?.then(catchUp, catchUp) ?? catchUp());
  }

  /** For a day that is over. Its digest is saved, so that its lines are parsed only once. */
  async final(): Promise<Digest> {
    if (this.#final) return this.#final;
    const saved = await this.#digestText()
      .then((text) => Digest.parse(text))
      .catch(() => undefined);
    const savedBytes = saved?.bytes ?? 0;
    this.#digest ??= saved;
    const digest = await this.current();
    // A digest only saves time, so a home that cannot take one still gets its answer.
    if (digest.bytes !== savedBytes && !digest.isTooLarge) await this.#save(digest).catch(() => undefined);
    return (this.#final = digest);
  }

  /** Parses only the lines that can match. */
  async chargesWith(field: 'rootSession' | 'call', values: readonly string[]): Promise<Charge[]> {
    if (!existsSync(this.#path) || isLargerThan(MAX_DAY_BYTES, this.#path)) return [];
    const charges: Charge[] = [];
    const asWritten = values.map((value) => JSON.stringify(value));
    for await (const { lines } of this.#linesFrom(0)) {
      for (const line of lines) {
        const charge = asWritten.some((text) => line.includes(text)) ? chargeIn(line) : undefined;
        if (charge && values.some((value) => value === charge[field])) charges.push(charge);
      }
    }
    return charges;
  }

  async #catchUp(): Promise<Digest> {
    // Synchronous, since a trip through the thread pool would cost a warm turn more than the call does.
    const size = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_DAY_BYTES) return Digest.tooLarge();
    if (this.#digest === undefined || size < this.#digest.bytes) this.#digest = new Digest();
    const digest = this.#digest;
    if (size > digest.bytes && size !== this.#sizeRead) {
      for await (const { lines, bytes } of this.#linesFrom(digest.bytes)) {
        for (const line of lines) digest.addLine(line);
        digest.bytes += bytes;
      }
    }
    this.#sizeRead = size;
    return digest;
  }

  /** Whole lines only: another host may be halfway through the last. One that is too long is cut, and so unreadable. */
  async *#linesFrom(start: number): AsyncGenerator<{ lines: string[]; bytes: number }> {
    let rest: Buffer = Buffer.alloc(0);
    let cutBytes = 0;
    for await (const chunk of createReadStream(this.#path, { start })) {
      const data = Buffer.concat([rest, chunk as Buffer]);
      const end = data.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        const lines = data.toString('utf8', 0, end).split('\n');
        yield { lines: lines.filter((line) => line.trim() !== ''), bytes: cutBytes + end };
        cutBytes = 0;
      }
      rest = data.subarray(end);
      if (rest.length > MAX_LINE_BYTES) {
        cutBytes += rest.length - CUT_MARK.length;
        rest = CUT_MARK;
      }
    }
    // A write can stop just before its last break, and its charge must not then be written a second time.
    if (cutBytes > 0 || chargeIn(rest.toString()))
      yield { lines: [rest.toString()], bytes: cutBytes + rest.length };
  }

  /** Empty for one that is missing or too large. */
  async #digestText(): Promise<string> {
    if (isLargerThan(MAX_DIGEST_BYTES, this.#digestPath)) return '';
    return readFile(this.#digestPath, 'utf8').catch(() => '');
  }

  async #save(digest: Digest): Promise<void> {
    if (isLaterJson(await this.#digestText(), DIGEST_FORMAT)) {
      this.#log.warn(`${basename(this.#digestPath)} is from a later release, and is left untouched.`);
      return;
    }
    replaceFile(this.#digestPath, JSON.stringify(digest));
  }
}
