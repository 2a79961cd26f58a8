/** One bot: what people write to it, what it may send back, and what their chats show. */
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { handOut } from '../secrets/index.ts';
import type { Cdn, SentFile } from './cdn.ts';
import type { SentItem } from './requests.ts';
import { Updates } from './updates.ts';
import { Refusal } from './wire.ts';

export interface Writing {
  readonly from: string;
  readonly text?: string;
  readonly files?: readonly WrittenFile[];
  /** Further items, as they go on the wire. */
  readonly items?: readonly object[];
  /** Fields that replace those of the message. */
  readonly fields?: object;
}

export interface WrittenFile {
  readonly kind: SentFile['kind'];
  readonly name?: string;
  readonly data: Uint8Array;
}

export interface Sent {
  readonly id: bigint;
  readonly to: string;
  readonly contextToken: string;
  /** Empty for a file. */
  readonly text: string;
  readonly file?: SentFile;
}

const newSecret = (): string => randomBytes(18).toString('hex');

export class WeixinBot {
  readonly id = `${randomBytes(6).toString('hex')}@im.bot`;
  token = `${this.id}:${handOut(newSecret())}`;
  sendsPerContext = 10;
  readonly updates = new Updates();
  readonly sent: Sent[] = [];
  /** Emits `sent`. */
  readonly events = new EventEmitter();
  readonly typing = new Set<string>();
  /** Between `notifystart` and `notifystop`. */
  isOnline = false;
  readonly #cdn: Cdn;
  readonly #contexts = new Map<string, { readonly userId: string; sends: number }>();
  readonly #tickets = new Map<string, string>();
  /** Neighbours are the same number once they have been rounded to a double. */
  #lastId = 7_400_000_000_000_000_000n;

  constructor(cdn: Cdn) {
    this.#cdn = cdn;
  }

  write({ from, text, files = [], items = [], fields }: Writing): { id: bigint; contextToken: string } {
    const id = ++this.#lastId;
    const contextToken = newSecret();
    this.#contexts.set(contextToken, { userId: from, sends: 0 });
    const words = text ? [{ type: 1, text_item: { text } }] : [];
    this.updates.add({
      message_id: id,
      from_user_id: from,
      to_user_id: this.id,
      create_time_ms: Date.now(),
      group_id: '',
      message_type: 1,
      message_state: 2,
      context_token: contextToken,
      item_list: [...words, ...files.map((file) => this.itemOf(file)), ...items],
      ...fields,
    });
    return { id, contextToken };
  }

  /** Puts a file on the CDN. Each kind carries its key in the way that it does on the service. */
  itemOf({ kind, name, data }: WrittenFile): object {
    const key = randomBytes(16);
    const place = { encrypt_query_param: this.#cdn.keep(data, key) };
    if (kind === 'image') return { type: 2, image_item: { media: place, aeskey: key.toString('hex') } };
    const media = { ...place, aes_key: btoa(key.toString('hex')) };
    if (kind === 'video') return { type: 5, video_item: { media } };
    return { type: 4, file_item: { media, file_name: name, len: String(data.length) } };
  }

  /** The old token goes stale. */
  rotateToken(): string {
    return (this.token = `${this.id}:${handOut(newSecret())}`);
  }

  /** As a day after the last message: no context token and no typing ticket holds any more. */
  letADayPass(): void {
    this.#contexts.clear();
    this.#tickets.clear();
  }

  /** A repeated `client_id` shows twice. */
  send(to: string, item: SentItem, contextToken = ''): bigint {
    const context = this.#contexts.get(contextToken);
    if (context?.userId !== to) throw new Refusal(-2, 'prepare failed');
    if (context.sends >= this.sendsPerContext) throw new Refusal(-2, 'rate limited');
    const content =
      item.type === 1 ? { text: item.text_item.text } : { text: '', file: this.#cdn.open(item, to) };
    const sent = { id: ++this.#lastId, to, contextToken, ...content };
    context.sends += 1;
    this.sent.push(sent);
    this.events.emit('sent', sent);
    return sent.id;
  }

  ticketFor(userId: string): string {
    const ticket = this.#tickets.get(userId) ?? btoa(newSecret());
    this.#tickets.set(userId, ticket);
    return ticket;
  }

  setTyping(userId: string, ticket: string, isOn: boolean): void {
    if (this.#tickets.get(userId) !== ticket) throw new Refusal(-2, 'invalid typing ticket');
    if (isOn) this.typing.add(userId);
    else this.typing.delete(userId);
  }
}
