/** A press of a button. Unless Discord hears of it within three seconds, it tells the person that it failed. */
import {
  InteractionResponseType as Response,
  InteractionType,
  MessageFlags,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { APIInteraction } from 'discord.js';
import { plain } from '../../rendering/rich-text.ts';
import type { Chat } from '../chat.ts';
import type { Tap } from '../incoming.ts';
import type { BotClient } from './client.ts';
import { chatOf, type ChannelFacts } from './directory.ts';
import { bodyOf } from './sending.ts';

/** If the core has no answer by then, the press is acknowledged without one, and the words follow. */
const PATIENCE_MS = 1500;

export function tapOf(interaction: APIInteraction, client: BotClient, closed: AbortSignal): Tap | undefined {
  if (interaction.type !== InteractionType.MessageComponent) return undefined;
  const { id, token, application_id: applicationId, data, member, user } = interaction;
  const respond = (body: object, signal: AbortSignal): Promise<unknown> =>
    client.call(
      { method: RequestMethod.Post, fullRoute: Routes.interactionCallback(id, token), body },
      signal,
    );

  let deferral: Promise<unknown> | undefined;
  const defer = (): Promise<unknown> =>
    (deferral ??= respond({ type: Response.DeferredMessageUpdate }, closed));
  const timer = setTimeout(() => void defer().catch(() => undefined), PATIENCE_MS).unref();

  return {
    chat: chatIn(interaction),
    senderId: (member?.user ?? user)?.id ?? '',
    data: data.custom_id,
    async acknowledge(text, signal) {
      clearTimeout(timer);
      const body = bodyOf(plain(text), MessageFlags.Ephemeral);
      if (body.content !== '' && deferral === undefined) {
        await respond({ type: Response.ChannelMessageWithSource, data: body }, signal);
        return;
      }
      await defer();
      const followUp = { method: RequestMethod.Post, fullRoute: Routes.webhook(applicationId, token), body };
      if (body.content !== '') await client.call(followUp, signal);
    },
  };
}

/** Discord documents the channel's details as optional. */
function chatIn({ channel, channel_id: id }: { channel?: ChannelFacts; channel_id: string }): Chat {
  return channel ? chatOf(channel) : { id };
}
