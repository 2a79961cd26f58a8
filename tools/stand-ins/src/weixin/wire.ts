/** How iLink answers: nearly always with HTTP 200, and with 64-bit ids as bare numbers. */
import { once, type EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';

/** An answer whose `ret` is not zero. */
export class Refusal extends Error {
  readonly ret: number;

  constructor(ret: number, errmsg: string) {
    super(errmsg);
    this.ret = ret;
  }
}

/** A request that no correct client makes. */
export class Violation extends Refusal {
  constructor(errmsg: string) {
    super(-2, errmsg);
  }
}

const { rawJSON } = JSON as JSON & { rawJSON: (text: string) => unknown };

export function sendAnswer(response: ServerResponse, answer: object): void {
  response.writeHead(200, { 'content-type': 'application/octet-stream' });
  response.end(
    JSON.stringify(answer, (_key, value: unknown) =>
      typeof value === 'bigint' ? rawJSON(String(value)) : value,
    ),
  );
}

/** Holds a long poll until there is `news`, its time is up or the client has gone. */
export async function hold(source: EventEmitter, holdMs: number, hungUp: AbortSignal): Promise<void> {
  const timer = setTimeout(() => source.emit('news'), holdMs);
  await once(source, 'news', { signal: hungUp }).catch(() => undefined);
  clearTimeout(timer);
}
