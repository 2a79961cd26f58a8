/** The calls that the stand-in knows, by their names in Discord's OpenAPI description. */
import { FLAGS, inspect, rowsOf, type Draft } from './drafts.ts';
import type { Gateway } from './gateway.ts';
import { snowflake, type Channel, type Interaction, type Message, type StoredFile } from './model.ts';
import { invalidBody, Refusal, Violation } from './refusal.ts';
import { channelShape, messageShape, userShape, type Viewer } from './shapes.ts';

export interface Call {
  readonly route: string;
  /** The values in the path, in order. */
  readonly ids: readonly string[];
  readonly query: URLSearchParams;
  readonly body: Draft & { readonly recipient_id?: string; readonly type?: number; readonly data?: Draft };
  readonly files: readonly StoredFile[];
}

type Context = Call & Viewer & { readonly gateway: Gateway };

export const CREATE_MESSAGE = 'POST /channels/{channel_id}/messages';

/** The documentation says "a few minutes". */
const NONCE_WINDOW_MS = 120_000;
const ACKNOWLEDGE_MS = 3000;
const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** A route that gives nothing answers 204. */
export const ROUTES: Readonly<Record<string, (context: Context) => object | undefined>> = {
  'GET /users/@me': ({ bot }) => ({ ...userShape(bot, bot.id), mfa_enabled: false, locale: 'en-US' }),

  'GET /gateway/bot': ({ bot, origin, gateway }) => ({
    url: origin.replace('http', 'ws'),
    shards: 1,
    session_start_limit: gateway.limitOf(bot),
  }),

  'POST /users/@me/channels': ({ bot, body }) => channelShape(bot, bot.directChat(body.recipient_id ?? '')),

  'GET /channels/{channel_id}': (context) => channelShape(context.bot, channelOf(context)),

  'POST /channels/{channel_id}/typing': (context) => void channelOf(context),

  'GET /channels/{channel_id}/messages': (context) => {
    const { messages } = channelOf(context);
    const after = context.query.get('after');
    const limit = Number(context.query.get('limit') ?? 50);
    if (!(limit >= 1 && limit <= 100) || !/^\d+$/.test(after ?? '0')) throw invalidBody('limit or after');
    const page =
      after === null
        ? messages.slice(-limit)
        : messages.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit);
    return page.reverse().map((message) => messageShape(context, message));
  },

  [CREATE_MESSAGE]: (context) => {
    const { bot, body, files } = context;
    const channel = channelOf(context);
    const { content = '', flags = 0, nonce } = body;
    if (channel.isLocked) throw new Refusal(403, 160_005, 'Thread is locked');
    if (files.some(({ data }) => data.length > MAX_FILE_BYTES)) {
      throw new Refusal(413, 40_005, 'Request entity too large');
    }
    if (content.trim() === '' && files.length === 0) {
      throw new Violation(400, 50_006, 'Cannot send an empty message');
    }
    inspect(bot, body, FLAGS.suppressEmbeds | FLAGS.silent);

    const earlier = body.enforce_nonce && nonce !== undefined ? bot.nonces.get(nonce) : undefined;
    if (earlier && Date.now() - earlier.at < NONCE_WINDOW_MS) return messageShape(context, earlier.message);
    const facts = { content: content.trim(), flags, files, buttons: rowsOf(body) };
    const message = bot.post({ id: snowflake(), channel, authorId: bot.id, ...facts });
    if (nonce !== undefined) bot.nonces.set(nonce, { at: Date.now(), message });
    return messageShape(context, message);
  },

  'GET /channels/{channel_id}/messages/{message_id}': (context) => messageShape(context, messageOf(context)),

  'PATCH /channels/{channel_id}/messages/{message_id}': (context) => {
    const { bot, body } = context;
    const message = ownMessageOf(context);
    const flags = body.flags ?? message.flags & FLAGS.suppressEmbeds;
    inspect(bot, { ...body, flags }, FLAGS.suppressEmbeds);
    message.content = body.content?.trim() ?? message.content;
    message.flags = flags | (message.flags & FLAGS.silent);
    if (body.components) message.buttons = rowsOf(body);
    return messageShape(context, message);
  },

  'DELETE /channels/{channel_id}/messages/{message_id}': (context) => {
    const message = ownMessageOf(context);
    for (const list of [message.channel.messages, context.bot.sent]) list.splice(list.indexOf(message), 1);
    return undefined;
  },

  'POST /interactions/{interaction_id}/{interaction_token}/callback': (context) => {
    const interaction = interactionOf(context);
    if (interaction.isAcknowledged) {
      throw new Violation(400, 40_060, 'Interaction has already been acknowledged');
    }
    if (interaction.id !== context.ids[0] || Date.now() - interaction.at > ACKNOWLEDGE_MS) {
      throw new Refusal(404, 10_062, 'Unknown interaction');
    }
    interaction.isAcknowledged = true;
    if (context.body.data) answer(context, context.body.data);
    return undefined;
  },

  'POST /webhooks/{webhook_id}/{webhook_token}': (context) => {
    if (!interactionOf(context).isAcknowledged) throw new Violation(404, 10_015, 'Unknown Webhook');
    answer(context, context.body);
    return undefined;
  },
};

function channelOf({ bot, ids: [id = ''] }: Context): Channel {
  const channel = bot.channels.get(id);
  if (channel === undefined) throw new Refusal(404, 10_003, 'Unknown Channel');
  if (channel.isHidden) throw new Refusal(403, 50_001, 'Missing Access');
  return channel;
}

function messageOf(context: Context): Message {
  const message = channelOf(context).messages.findLast(({ id }) => id === context.ids[1]);
  if (message === undefined) throw new Refusal(404, 10_008, 'Unknown Message');
  return message;
}

function ownMessageOf(context: Context): Message {
  const message = messageOf(context);
  if (message.authorId !== context.bot.id) throw new Violation(403, 50_013, 'Missing Permissions');
  return message;
}

function interactionOf({ bot, ids: [, token = ''] }: Context): Interaction {
  const interaction = bot.interactions.get(token);
  if (interaction === undefined) throw new Violation(404, 10_062, 'Unknown interaction');
  return interaction;
}

function answer(context: Context, draft: Draft): void {
  inspect(context.bot, draft, FLAGS.suppressEmbeds | FLAGS.silent | FLAGS.ephemeral);
  if (!draft.content?.trim()) throw new Violation(400, 50_006, 'Cannot send an empty message');
  interactionOf(context).answer(draft.content);
}
