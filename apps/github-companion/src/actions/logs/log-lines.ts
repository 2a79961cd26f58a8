/** Turns the bytes of a job's log into lines as its page shows them, holding one chunk at a time. */
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

/** The rest of a longer line, such as a minified bundle, is dropped. */
const MAX_LINE_CHARS = 4000;
const STAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.\d+)?Z ?/;

export interface LogLine {
  readonly number: number;
  readonly text: string;
}

export interface StampedLine extends LogLine {
  /** In UTC to the second, with no zone. A line that continues a message has that of its first. */
  readonly time: string;
}

export async function* logLines(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<StampedLine[]> {
  const decoder = new TextDecoder();
  let [number, time, unfinished] = [0, '', ''];
  const lineOf = (raw: string): StampedLine => {
    const stamp = STAMP.exec(raw);
    time = stamp?.[1] ?? time;
    return { number: (number += 1), time, text: cleaned(raw.slice(stamp?.[0].length, MAX_LINE_CHARS)) };
  };

  for await (const chunk of chunks) {
    const pieces = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = pieces.pop()?.slice(0, MAX_LINE_CHARS) ?? '';
    yield pieces.map(lineOf);
    // Chunks that have arrived already would follow each other without a turn for other work.
    await setImmediate();
  }
  if (unfinished !== '') yield [lineOf(unfinished)];
}

/** A progress bar redraws its line after each carriage return, so only the last drawing counts. */
function cleaned(raw: string): string {
  const text = (raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw).trimEnd();
  return text.slice(text.lastIndexOf('\r') + 1);
}
