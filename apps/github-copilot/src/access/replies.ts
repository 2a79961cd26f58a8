/** Reads the service's replies. It is undocumented and changes often, so only what is needed is demanded. */
import * as z from 'zod';
import { ModelFailure } from '@dsh-tack/host';

/** A field that counts as absent when it is missing, null or of another shape. */
export function optional<Value>(field: z.ZodType<Value>): z.ZodCatch<z.ZodOptional<z.ZodType<Value>>> {
  return z.optional(field).catch(undefined);
}

export async function parseReply<Value>(
  reply: Response,
  schema: z.ZodType<Value>,
  what: string,
): Promise<Value> {
  const parsed = schema.safeParse(await reply.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new ModelFailure({
    code: 'INVALID_RESPONSE',
    message: `The reply from GitHub is no ${what} (HTTP ${reply.status}). Check your proxy and the plugin’s base URLs.`,
  });
}
