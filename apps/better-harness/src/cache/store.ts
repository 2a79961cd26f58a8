/**
 * One file of the cache: what was read from one host's folder for one workspace. It holds a checksum, the length
 * of an index, the index as JSON, and then the bytes of each packed summary in turn.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Transcript } from '../session-analysis/reading/transcript.ts';
import { codeStamp } from './program.ts';
import { writeWhole } from './folder.ts';
import type { PackedSummary } from './packed-summary.ts';

const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 20;
const INDEX_START = CHECKSUM_BYTES + 4;

/** By the stamp of the file that each was read from. */
export type Entries = ReadonlyMap<number, Transcript>;

type IndexRow = [
  stamp: number,
  transcript: Omit<Transcript, 'summary'>,
  summary: Omit<PackedSummary, 'bytes'> | null,
  byteLength: number,
];

export class Store {
  readonly #folder: string;
  readonly #name: string;

  /** `subject` is all that the entries depend on besides their files and this program. Only its hash is kept. */
  constructor(folder: string, subject: readonly string[]) {
    const hash = createHash('sha1').update(JSON.stringify([FORMAT_VERSION, codeStamp(), subject]));
    this.#folder = folder;
    this.#name = `${hash.digest('hex')}.summaries`;
  }

  /** A file that is absent or damaged has no entries. */
  load(): Entries {
    const entries = new Map<number, Transcript>();
    let file: Buffer;
    try {
      file = readFileSync(join(this.#folder, this.#name));
    } catch {
      return entries;
    }
    if (!this.#checksumOf(file).equals(file.subarray(0, CHECKSUM_BYTES))) return entries;

    let offset = INDEX_START + file.readUInt32LE(CHECKSUM_BYTES);
    const index = JSON.parse(file.toString('utf8', INDEX_START, offset)) as IndexRow[];
    for (const [stamp, transcript, summary, byteLength] of index) {
      const bytes = new Uint8Array(file.buffer, file.byteOffset + offset, byteLength);
      entries.set(
        stamp,
        Object.assign(transcript, { summary: summary && Object.assign(summary, { bytes }) }),
      );
      offset += byteLength;
    }
    return entries;
  }

  save(entries: Entries): void {
    const rows: IndexRow[] = [];
    const bodies: Uint8Array[] = [];
    for (const [stamp, { summary, ...transcript }] of entries) {
      if (summary === null) {
        rows.push([stamp, transcript, null, 0]);
      } else {
        const { bytes, ...rest } = summary;
        rows.push([stamp, transcript, rest, bytes.length]);
        bodies.push(bytes);
      }
    }
    const index = Buffer.from(JSON.stringify(rows));
    const file = Buffer.concat([Buffer.alloc(INDEX_START), index, ...bodies]);
    file.writeUInt32LE(index.length, CHECKSUM_BYTES);
    file.set(this.#checksumOf(file));
    writeWhole(this.#folder, this.#name, file);
  }

  /** It covers the name too, so a file is of no use in another's place. */
  #checksumOf(file: Buffer): Buffer {
    return createHash('sha1').update(this.#name).update(file.subarray(CHECKSUM_BYTES)).digest();
  }
}
