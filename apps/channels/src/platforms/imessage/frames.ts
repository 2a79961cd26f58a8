/** Reads a finite gRPC stream, which has no deadline or signal of its own. */
import type { TypedEventStream } from '@photon-ai/advanced-imessage/grpc';
import { untilAborted } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';

/** `idleMs` is the longest wait for one frame. Time that the reader takes does not count. */
export async function* framesOf<Frame>(
  stream: TypedEventStream<Frame>,
  idleMs: number,
  signal: AbortSignal,
): AsyncGenerator<Frame, void> {
  const frames = stream[Symbol.asyncIterator]();
  const silence = new AbortController();
  const ended = AbortSignal.any([signal, silence.signal]);
  const giveUp = (): void =>
    silence.abort(new BindingError('reconnecting', `Photon sent nothing for ${idleMs / 1000} s`));
  try {
    for (;;) {
      const timer = setTimeout(giveUp, idleMs);
      const next = await untilAborted(frames.next(), ended).finally(() => clearTimeout(timer));
      if (next.done) return;
      yield next.value;
    }
  } finally {
    await stream.close();
  }
}
