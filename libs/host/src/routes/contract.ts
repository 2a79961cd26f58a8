/** How a plugin declares the operations between its two halves. Both import this, so it needs no Node or DOM. */
import type * as z from 'zod';

export interface OperationOptions {
  /** Also serve the host's trusted non-loopback names. Settings and secrets never do. */
  readonly trustedHosts?: boolean;
  readonly maxBodyBytes?: number;
}

export interface Operation<
  Kind extends 'call' | 'stream' = 'call' | 'stream',
  Input extends z.ZodType = z.ZodType,
  Output = unknown,
> extends OperationOptions {
  readonly kind: Kind;
  readonly input: Input;
  /** Never set. It carries the type of the reply, or of each frame of a stream. */
  readonly output?: Output;
}

export type Contract = Readonly<Record<string, Operation>>;

export type OutputOf<Declared> =
  Declared extends Operation<Operation['kind'], z.ZodType, infer Output> ? Output : never;

interface Declaration<Input extends z.ZodType> {
  gives<Output = null>(): Operation<'call', Input, Output>;
  streams<Frame>(): Operation<'stream', Input, Frame>;
}

/** Starts a declaration: `takes(z.strictObject({ id: z.string() })).gives<Chat>()`. */
export function takes<Input extends z.ZodType>(
  input: Input,
  options: OperationOptions = {},
): Declaration<Input> {
  return {
    gives: () => ({ kind: 'call', input, ...options }),
    streams: () => ({ kind: 'stream', input, ...options }),
  };
}

export interface Bilingual {
  readonly en: string;
  readonly zh: string;
}

/** What is wrong at one place of some input. A number in the path is a position in a list. */
export interface Fault extends Bilingual {
  readonly path: readonly (string | number)[];
}

/** With `faults`, a page can name each place in its own words. */
interface Refusal extends Bilingual {
  readonly faults?: readonly Fault[] | undefined;
}

/** The message of a `refine` that a page can fail, in both of the page's languages. */
export function saying({ en, zh }: Bilingual): { error: string; params: { zh: string } } {
  return { error: en, params: { zh } };
}

/** A reply's body, and each line of a stream. */
export type Envelope =
  { readonly value: unknown } | { readonly error: Pick<RouteError, 'code' | 'message' | 'zh' | 'faults'> };

/** The longest that an open stream stays silent. An empty line is sent when there is nothing to say. */
export const HEARTBEAT_MS = 15_000;

/** A failure meant for the user. A page translates it by its code, unless it brings its own Chinese. */
export class RouteError extends Error {
  override readonly name = 'RouteError';
  readonly code: string;
  readonly status: number;
  readonly zh: string | undefined;
  readonly faults: Refusal['faults'];

  constructor(code: string, message: string | Refusal, status = 400) {
    super(typeof message === 'string' ? message : message.en);
    this.zh = typeof message === 'string' ? undefined : message.zh;
    this.faults = typeof message === 'string' ? undefined : message.faults;
    this.code = code;
    this.status = status;
  }
}
