/** Puts routes on the host's web server, wherever the profile has one, and answers their requests. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Context } from '@deepseek-ai/cordis';
import type { WebRoute } from '@deepseek-ai/dsh-host-webserver';
import { safeMessage, scrub } from '@dsh-tack/credentials';
import { createLog } from '../plugin/log.ts';
import { writeFailureMessage } from '../plugin/write-failures.ts';
import { admit } from './admission.ts';
import { RouteError, type Operation } from './contract.ts';
import { reply, replyWithStream } from './replies.ts';
import { readInput } from './request-input.ts';
import { Share } from './share.ts';

export interface Route {
  readonly operation: Operation;
  readonly handler: (input: unknown, signal: AbortSignal) => unknown;
}

/** An address of the web server, and how to find the route of a request to it. */
export interface Mount extends Pick<WebRoute, 'kind' | 'path'> {
  readonly find: (request: IncomingMessage) => Promise<Route>;
}

/** The host keeps a fiber for each `inject`, so all that a plugin mounts in one go shares one. */
const batches = new WeakMap<Context, Mount[]>();

export function mount(ctx: Context, mounts: readonly Mount[]): void {
  const started = batches.get(ctx);
  if (started) {
    started.push(...mounts);
    return;
  }
  const batch = [...mounts];
  batches.set(ctx, batch);
  // A fiber starts in a later microtask than this one, so it finds the batch complete.
  queueMicrotask(() => batches.delete(ctx));
  ctx.inject(['webServer'], (webCtx) => register(ctx, webCtx, batch));
}

function register(ctx: Context, webCtx: Context, mounts: readonly Mount[]): void {
  const { webServer } = webCtx;
  const open = new Set<ServerResponse>();
  webCtx.effect(function* () {
    yield () => open.forEach((response) => response.destroy());
    for (const { kind, path, find } of mounts) {
      const handler = (request: IncomingMessage, response: ServerResponse): Promise<void> => {
        open.add(response);
        response.once('close', () => open.delete(response));
        return answer(ctx, find, request, response);
      };
      yield webServer.register({ kind, path, handler });
    }
  });
}

async function answer(
  ctx: Context,
  find: Mount['find'],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const abandoned = new AbortController();
  response.once('close', () => {
    if (!response.writableFinished) abandoned.abort();
  });

  let share: Share | undefined;
  try {
    // Whoever may call no operation at all gets nothing loaded either.
    admit(ctx, request, true);
    const { operation, handler } = await find(request);
    if (!operation.trustedHosts) admit(ctx, request, false);
    share = new Share();
    const result = await handler(await readInput(request, operation, share), abandoned.signal);
    if (operation.kind === 'call') reply(response, 200, { value: result ?? null });
    else await replyWithStream(response, result as AsyncIterable<unknown>, abandoned.signal);
  } catch (error) {
    if (abandoned.signal.aborted) return;
    if (!(error instanceof RouteError)) createLog(ctx).warn(`${request.url ?? 'A route'} failed`, error);
    const { code, status, zh, faults } =
      error instanceof RouteError ? error : new RouteError('failed', '', 500);
    const words = writeFailureMessage(error) ?? { en: safeMessage(error), zh: zh && scrub(zh) };
    request.resume();
    reply(response, status, { error: { code, message: words.en, zh: words.zh, faults } });
  } finally {
    share?.release();
  }
}
