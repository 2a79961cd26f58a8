/** Serves a contract at `/api/<prefix>/<operation>` wherever the profile has a web server. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-host-webserver';
import type * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import { createLog } from '../plugin/log.ts';
import { admit } from './admission.ts';
import { RouteError, type Contract, type Operation, type OutputOf } from './contract.ts';
import { reply, replyWithStream } from './replies.ts';
import { readInput } from './request-input.ts';

/** The signal aborts when the page goes away or the plugin is disposed. */
export type Handlers<Served extends Contract> = {
  readonly [Name in keyof Served]: (
    input: z.output<Served[Name]['input']>,
    signal: AbortSignal,
  ) => Served[Name]['kind'] extends 'stream'
    ? AsyncIterable<OutputOf<Served[Name]>>
    : OutputOf<Served[Name]> | Promise<OutputOf<Served[Name]>>;
};

type Handler = (input: unknown, signal: AbortSignal) => unknown;

export function serveRoutes<Served extends Contract>(
  ctx: Context,
  prefix: string,
  contract: Served,
  handlers: Handlers<Served>,
): void {
  ctx.inject(['webServer'], (webCtx) => {
    const open = new Set<ServerResponse>();
    webCtx.effect(() => () => {
      for (const response of open) response.destroy();
    });

    for (const [name, operation] of Object.entries(contract)) {
      const handler = (request: IncomingMessage, response: ServerResponse): Promise<void> => {
        open.add(response);
        response.once('close', () => open.delete(response));
        return answer(ctx, operation, handlers[name] as Handler, request, response);
      };
      webCtx.effect(() =>
        webCtx.webServer.register({ kind: 'exact', path: `/api/${prefix}/${name}`, handler }),
      );
    }
  });
}

async function answer(
  ctx: Context,
  operation: Operation,
  handler: Handler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const abandoned = new AbortController();
  response.once('close', () => {
    if (!response.writableFinished) abandoned.abort();
  });

  try {
    admit(ctx, request, operation.trustedHosts === true);
    const result = await handler(await readInput(request, operation), abandoned.signal);
    if (operation.kind === 'call') reply(response, 200, { value: result ?? null });
    else await replyWithStream(response, result as AsyncIterable<unknown>, abandoned.signal);
  } catch (error) {
    if (abandoned.signal.aborted) return;
    if (!(error instanceof RouteError)) createLog(ctx).warn(`${request.url ?? 'A route'} failed`, error);
    const { code, status } = error instanceof RouteError ? error : { code: 'failed', status: 500 };
    request.resume();
    reply(response, status, { error: { code, message: safeMessage(error) } });
  }
}
