/** The headers and bodies that Tencent's own client sends. Anything else is a violation. */
import type { IncomingHttpHeaders } from 'node:http';
import * as z from 'zod';
import { Violation } from './wire.ts';

const MAX_TEXT_LENGTH = 4000;

const name = z.string().min(1);
const hex32 = z.string().regex(/^[0-9a-f]{32}$/);
const media = z.strictObject({ encrypt_query_param: name, aes_key: z.base64(), encrypt_type: z.literal(1) });
const text = name.max(MAX_TEXT_LENGTH).refine((words) => words.isWellFormed() && words.trim() !== '');

const item = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(1), text_item: z.strictObject({ text }) }),
  z.strictObject({ type: z.literal(2), image_item: z.strictObject({ media, mid_size: z.int() }) }),
  z.strictObject({ type: z.literal(4), file_item: z.strictObject({ media, file_name: name, len: name }) }),
  z.strictObject({ type: z.literal(5), video_item: z.strictObject({ media, video_size: z.int() }) }),
]);

const signedIn = z.strictObject({
  base_info: z.strictObject({
    channel_version: z.string().regex(/^\d+\.\d+\.\d+$/),
    bot_agent: z.string().regex(/^[\w.-]{1,32}\/[\w.+-]{1,32}$/),
  }),
});

export const BODIES = {
  qrCode: z.strictObject({ local_token_list: z.array(name).max(10) }),
  notice: signedIn,
  updates: signedIn.extend({ get_updates_buf: z.string() }),
  config: signedIn.extend({ ilink_user_id: name, context_token: name.optional() }),
  typing: signedIn.extend({ ilink_user_id: name, typing_ticket: name, status: z.literal([1, 2]) }),
  upload: signedIn.extend({
    filekey: hex32,
    media_type: z.literal([1, 2, 3]),
    to_user_id: name,
    rawsize: z.int(),
    rawfilemd5: hex32,
    filesize: z.int(),
    no_need_thumb: z.literal(true),
    aeskey: hex32,
  }),
  message: signedIn.extend({
    msg: z.strictObject({
      from_user_id: z.literal(''),
      to_user_id: name,
      client_id: name.max(64),
      message_type: z.literal(2),
      message_state: z.literal(2),
      item_list: z.tuple([item]),
      context_token: name.optional(),
    }),
  }),
};

export type UploadRequest = z.output<typeof BODIES.upload>;
export type SentItem = z.output<typeof item>;

const appHeaders = z.object({
  'ilink-app-id': z.literal('bot'),
  'ilink-app-clientversion': z.string().regex(/^\d{1,8}$/),
});

const postHeaders = appHeaders.extend({
  'content-type': z.literal('application/json'),
  authorizationtype: z.literal('ilink_bot_token'),
  'x-wechat-uin': z.base64().refine((uin) => /^\d+$/.test(atob(uin)) && Number(atob(uin)) < 2 ** 32),
});

export function checkHeaders(method: string | undefined, headers: IncomingHttpHeaders): void {
  checked(method === 'GET' ? appHeaders : postHeaders, headers);
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Violation(z.prettifyError(parsed.error));
  return parsed.data;
}
