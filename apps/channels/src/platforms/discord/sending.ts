/** What the bot puts into a chat. */
import { createHash } from 'node:crypto';
import { ButtonStyle, ComponentType, MessageFlags, RequestMethod, Routes } from 'discord.js';
import type { APIMessage, RawFile } from 'discord.js';
import { clipped } from '@dsh-tack/text';
import type { RichText } from '../../rendering/rich-text.ts';
import type { Chat } from '../chat.ts';
import type { Button, Outgoing, OutgoingFile, SendResult } from '../outgoing.ts';
import type { Buttons, Previews } from '../platform.ts';
import { resultOf, transportErrorOf } from '../platform-error.ts';
import type { BotClient } from './client.ts';
import { Refusal } from './errors.ts';
import { markUp } from './markup.ts';

const MAX_NONCE_LENGTH = 25;
const MAX_LABEL_LENGTH = 80;
const ROW_LENGTH = 5;
const MAX_ROWS = 5;

/** Every text goes through here. With an unfurl, Discord would fetch any address that the agent was led to write. */
export function bodyOf(
  content: RichText,
  flags = 0,
): { content: string; flags: number; allowed_mentions: object } {
  return {
    content: markUp(content),
    flags: flags | MessageFlags.SuppressEmbeds,
    allowed_mentions: { parse: [] },
  };
}

export function sendText(
  client: BotClient,
  to: Chat,
  { key, content, buttons = [] }: Outgoing,
  signal: AbortSignal,
): Promise<SendResult> {
  const body = { ...bodyOf(content), components: rowsOf(buttons) };
  return resultOf(() => create(client, to, { key, body }, signal));
}

export function sendFile(
  client: BotClient,
  to: Chat,
  { key, name, data, mediaType }: OutgoingFile,
  signal: AbortSignal,
): Promise<SendResult> {
  const body = { attachments: [{ id: '0', filename: name }] };
  return resultOf(() =>
    create(client, to, { key, body, files: [{ name, data, contentType: mediaType }] }, signal),
  );
}

export async function showTyping(client: BotClient, to: Chat, signal: AbortSignal): Promise<void> {
  await client.call({ method: RequestMethod.Post, fullRoute: Routes.channelTyping(channelOf(to)) }, signal);
}

/** A preview is a message that notifies nobody. Its key keeps a lost answer from leaving a second one. */
export function previewsOf(client: BotClient): Previews {
  return {
    async show(to, content, { draftId, messageId }, signal) {
      if (messageId === undefined) {
        const body = bodyOf(content, MessageFlags.SuppressNotifications);
        return create(client, to, { key: `preview:${draftId}`, body }, signal);
      }
      await edit(client, to, messageId, content, signal);
      return messageId;
    },
    async remove(to, messageId, signal) {
      const fullRoute = Routes.channelMessage(channelOf(to), messageId);
      await client.call({ method: RequestMethod.Delete, fullRoute }, signal).catch((error: unknown) => {
        if (!(error instanceof Refusal && error.status === 404)) throw error;
      });
    },
  };
}

export function buttonsOf(client: BotClient): Buttons {
  return { limit: ROW_LENGTH * MAX_ROWS, retire: (...call) => edit(client, ...call) };
}

async function create(
  client: BotClient,
  to: Chat,
  { key, body, ...upload }: { key: string; body: object; files?: RawFile[] },
  signal: AbortSignal,
): Promise<string> {
  // Discord compares a nonce with the bot's messages in all channels.
  const hash = createHash('sha256').update(`${channelOf(to)}:${key}`);
  const keyed = { ...body, nonce: hash.digest('base64url').slice(0, MAX_NONCE_LENGTH), enforce_nonce: true };
  const call = { method: RequestMethod.Post, fullRoute: Routes.channelMessages(channelOf(to)), body: keyed };
  const message = await client.call<Partial<APIMessage> | undefined>({ ...call, ...upload }, signal);
  if (message?.id === undefined) throw transportErrorOf(message);
  return message.id;
}

/** Takes any buttons away. */
async function edit(
  client: BotClient,
  to: Chat,
  messageId: string,
  content: RichText,
  signal: AbortSignal,
): Promise<void> {
  const fullRoute = Routes.channelMessage(channelOf(to), messageId);
  const body = { ...bodyOf(content), components: [] };
  await client.call({ method: RequestMethod.Patch, fullRoute, body }, signal);
}

function rowsOf(buttons: readonly Button[]): object[] {
  const components = buttons.map(({ label, data }) => ({
    type: ComponentType.Button,
    style: ButtonStyle.Secondary,
    label: clipped(label.trim(), MAX_LABEL_LENGTH) || '…',
    custom_id: data,
  }));
  const rows = Map.groupBy(components, (_button, index) => Math.floor(index / ROW_LENGTH));
  return [...rows.values()].map((row) => ({ type: ComponentType.ActionRow, components: row }));
}

function channelOf({ id, thread }: Chat): string {
  return thread ?? id;
}
