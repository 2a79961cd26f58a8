/** Texts and files to a chat. Each is one of the ten or so sends that a message from the chat allows. */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Outgoing, OutgoingFile, Recipient, SendResult } from '../outgoing.ts';
import { asUnseen, resultOf } from '../platform-error.ts';
import { upload, type Upload, type Uploaded } from './cdn.ts';
import type { BotClient } from './client.ts';
import { contentOf, ITEM_TYPES, optionalId, type Item } from './items.ts';
import type { Quotes } from './quotes.ts';

const WHY_PARKED =
  'Weixin allows about ten replies to each message, for up to a day. Write in the chat to go on.';

const FINISHED_BOT_MESSAGE = { from_user_id: '', message_type: 2, message_state: 2 };

const receipt = z.object({ message_id: optionalId.catch(undefined) });

export class Sender {
  readonly #client: BotClient;
  readonly #quotes: Quotes;

  constructor(client: BotClient, quotes: Quotes) {
    this.#client = client;
    this.#quotes = quotes;
  }

  sendText(to: Recipient, { key, content }: Outgoing, signal: AbortSignal): Promise<SendResult> {
    const item = { type: ITEM_TYPES.text, text_item: { text: content.text.toWellFormed() } };
    return explained(resultOf(() => this.#post(to, key, item, signal)));
  }

  sendFile(to: Recipient, file: OutgoingFile, signal: AbortSignal): Promise<SendResult> {
    const kind = kindOf(file);
    return explained(
      resultOf(async () => {
        const uploaded = await upload(this.#client, { kind, userId: to.id, data: file.data }, signal).catch(
          asUnseen,
        );
        return this.#post(to, file.key, itemOf(kind, file, uploaded), signal);
      }),
    );
  }

  async #post(to: Recipient, key: string, item: Item, signal: AbortSignal): Promise<string | undefined> {
    // Should the service remember ids, a refused attempt must not hide the one with the next context token.
    const clientId = createHash('sha256')
      .update(JSON.stringify([key, to.replyKey]))
      .digest('hex')
      .slice(0, 32);
    const msg = {
      ...FINISHED_BOT_MESSAGE,
      to_user_id: to.id,
      client_id: clientId,
      item_list: [item],
      context_token: to.replyKey,
    };
    const call = { path: 'sendmessage', body: { msg }, answer: receipt, hidden: to.replyKey };
    const { message_id: messageId } = await this.#client.call(call, signal);
    if (messageId !== undefined) this.#quotes.remember(to.id, messageId, contentOf(item));
    return messageId;
  }
}

/** Audio goes as a file, because Tencent's client shows no way to send a voice message. */
function kindOf({ kind, mediaType }: OutgoingFile): Upload['kind'] {
  return kind === 'image' ? 'image' : mediaType === 'video/mp4' ? 'video' : 'file';
}

function itemOf(kind: Upload['kind'], { name, data }: OutgoingFile, uploaded: Uploaded): Item {
  const media = { encrypt_query_param: uploaded.parameter, aes_key: btoa(uploaded.hexKey), encrypt_type: 1 };
  const details = {
    image: { mid_size: uploaded.paddedSize },
    video: { video_size: uploaded.paddedSize },
    file: { file_name: name, len: String(data.length) },
  };
  return { type: ITEM_TYPES[kind], [`${kind}_item`]: { media, ...details[kind] } };
}

async function explained(sending: Promise<SendResult>): Promise<SendResult> {
  const result = await sending;
  return result.outcome === 'parked' ? { ...result, reason: `${WHY_PARKED} (${result.reason})` } : result;
}
