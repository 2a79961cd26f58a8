/** Replays Photon's event log from a cursor, and recovers what it can when the cursor is refused. */
import { ValidationError, type AdvancedIMessage, type LiveEvent } from '@photon-ai/advanced-imessage/grpc';
import { BindingError } from '../../bindings/problems.ts';
import type { Cursor } from '../incoming.ts';
import { framesOf } from './frames.ts';

/** Every event up to here has been seen. Sequences have holes, so nothing is ever counted. */
export interface Mark {
  readonly sequence: number;
  /** When the newest of them happened. It finds the place again in a log that was numbered afresh. */
  readonly at: number | undefined;
}

export interface Step {
  readonly event?: LiveEvent;
  readonly mark?: Mark;
  readonly gap?: string;
}

export function cursorOf(written: string): Cursor | undefined {
  const text = written.trim();
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? { sequence: text } : undefined;
}

export function markOf({ sequence, at }: Cursor): Mark | undefined {
  if (sequence === undefined) return undefined;
  return { sequence: Number(sequence), at: at === undefined ? undefined : Number(at) };
}

export function cursorAt({ sequence, at }: Mark): Cursor {
  return { sequence: String(sequence), ...(at !== undefined && { at: String(at) }) };
}

/** With no mark, it replays all that Photon keeps. */
export async function* history(
  api: AdvancedIMessage,
  from: Mark | undefined,
  idleMs: number,
  signal: AbortSignal,
): AsyncGenerator<Step, void> {
  /** Says whether the log reaches as far as `after`. */
  async function* replay(
    after: number | undefined,
    isNew: (event: LiveEvent) => boolean,
  ): AsyncGenerator<Step, boolean> {
    let at = from?.at;
    for await (const event of framesOf(api.events.catchUp(after), idleMs, signal)) {
      if (event.type === 'catchup.complete') {
        if (event.headSequence < (after ?? 0)) return false;
        yield { mark: { sequence: event.headSequence, at } };
        return true;
      }
      if (!isNew(event)) continue;
      at = event.occurredAt.getTime();
      yield { event, mark: { sequence: event.sequence, at } };
    }
    throw new BindingError('reconnecting', 'Photon ended the catch-up early');
  }

  try {
    if ((yield* replay(from?.sequence, () => true)) || !from) return;
  } catch (error) {
    if (!(error instanceof ValidationError) || error.retryable || !from) throw error;
  }
  yield { gap: `Photon's history no longer has position ${from.sequence}.` };
  yield* replay(undefined, ({ sequence, occurredAt }) =>
    from.at === undefined ? sequence > from.sequence : occurredAt.getTime() >= from.at,
  );
}
