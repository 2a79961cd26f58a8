/** The parameters of a call, from JSON or from a multipart form. */
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import * as z from 'zod';
import { badRequest } from './refusal.ts';

export type Parameters = Readonly<Record<string, unknown>>;

export class Upload {
  readonly name: string;
  readonly data: Uint8Array;

  constructor(name: string, data: Uint8Array) {
    this.name = name;
    this.data = data;
  }
}

export const place = z.object({
  chat_id: z.coerce.number(),
  message_thread_id: z.int().optional(),
  direct_messages_topic_id: z.int().optional(),
});

export function parse<Value>(schema: z.ZodType<Value>, parameters: unknown): Value {
  const parsed = schema.safeParse(parameters);
  if (!parsed.success) throw badRequest(z.prettifyError(parsed.error));
  return parsed.data;
}

export async function readParameters(request: IncomingMessage): Promise<Parameters> {
  const body = await buffer(request);
  const boundary = /^multipart\/form-data;\s*boundary=(.+)$/.exec(request.headers['content-type'] ?? '')?.[1];
  if (boundary === undefined) return JSON.parse(body.toString() || '{}') as Parameters;

  const parts = new Map(body.toString('latin1').split(`--${boundary}`).slice(1, -1).map(readPart));
  for (const [name, value] of parts) {
    if (typeof value !== 'string' || !value.startsWith('attach://')) continue;
    const attached = value.slice('attach://'.length);
    parts.set(name, parts.get(attached));
    parts.delete(attached);
  }
  return Object.fromEntries(parts);
}

/** As in Telegram's server, quotes are optional and a semicolon ends a value. The standard parser is stricter. */
function readPart(part: string): [string, unknown] {
  const headerEnd = part.indexOf('\r\n\r\n');
  const header = Buffer.from(part.slice(0, headerEnd), 'latin1').toString();
  const data = Buffer.from(part.slice(headerEnd + 4, -2), 'latin1');
  const [name, filename] = ['name', 'filename'].map(
    (key) => new RegExp(`;\\s*${key}="?([^;\\r]*?)"?(?:;|\\r|$)`).exec(header)?.[1],
  );
  if (name === undefined) throw badRequest('field name in multipart/form-data not found');
  if (filename !== undefined) return [name, new Upload(filename, data)];
  const value = data.toString();
  return [name, /^(?:-?\d+|true|false|[[{].*)$/s.test(value) ? JSON.parse(value) : value];
}
