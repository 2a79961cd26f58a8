/** The browser's end of a contract. */
import type * as z from 'zod';
import { HEARTBEAT_MS, RouteError, type Contract, type Envelope, type OutputOf } from '../routes/contract.ts';

type NamesOf<Served extends Contract, Kind> = {
  [Name in keyof Served & string]: Served[Name]['kind'] extends Kind ? Name : never;
}[keyof Served & string];

export interface Api<Served extends Contract> {
  call<Name extends NamesOf<Served, 'call'>>(
    name: Name,
    input: z.input<Served[Name]['input']>,
    signal?: AbortSignal,
  ): Promise<OutputOf<Served[Name]>>;

  /** Fails with the code `offline` when the connection breaks or falls silent. */
  stream<Name extends NamesOf<Served, 'stream'>>(
    name: Name,
    input: z.input<Served[Name]['input']>,
    signal: AbortSignal,
  ): AsyncIterable<OutputOf<Served[Name]>>;
}

/** Addresses are relative by default, because the desktop app's page is not served from the host's address. */
export function connect<Served extends Contract>(prefix: string, origin = ''): Api<Served> {
  const post = (name: string, input: unknown, signal?: AbortSignal): Promise<Response> =>
    fetch(`${origin}/api/${prefix}/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
      signal: signal ?? null,
    });

  return {
    async call(name, input, signal) {
      try {
        return open((await (await post(name, input, signal)).json()) as Envelope) as never;
      } catch (error) {
        throw explained(error, signal);
      }
    },

    async *stream(name, input, signal) {
      try {
        for await (const line of linesOf(await post(name, input, signal))) {
          if (line !== '') yield open(JSON.parse(line) as Envelope) as never;
        }
      } catch (error) {
        throw explained(error, signal);
      }
    },
  };
}

function open(envelope: Envelope): unknown {
  if (!('error' in envelope)) return envelope.value;
  const { code, message, zh, faults } = envelope.error;
  throw new RouteError(code, zh === undefined ? message : { en: message, zh, faults });
}

function explained(error: unknown, signal: AbortSignal | undefined): unknown {
  if (error instanceof RouteError || signal?.aborted === true) return error;
  return new RouteError('offline', 'DSH did not answer. Check that it is running, then try again.');
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  if (response.body === null) throw new Error('The reply has no body.');
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  try {
    for (;;) {
      const { done, value } = await beforeSilence(reader.read());
      if (done) break;
      const [first = '', ...rest] = value.split('\n');
      const lines = [unfinished + first, ...rest];
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
    yield unfinished;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

function beforeSilence<Result>(reading: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The stream fell silent.')), 3 * HEARTBEAT_MS);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
