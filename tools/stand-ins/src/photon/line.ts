/** One iMessage line: what people write to it, and what it has sent. Fields are named as in the protos. */
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { EventLog } from './event-log.ts';

export interface File {
  readonly fileName: string;
  readonly data: Uint8Array;
  readonly mimeType?: string;
  readonly isHidden?: boolean;
  readonly isSticker?: boolean;
  /** Until Apple has fetched the bytes, a download is refused. */
  isPending?: boolean;
}

export interface Writing {
  readonly from: string;
  readonly service?: 'IMESSAGE' | 'SMS';
  /** Otherwise the direct chat with the sender. */
  readonly chatGuid?: string;
  readonly text?: string;
  readonly files?: readonly File[];
  readonly at?: number;
  /** More fields of `MessageContent`. */
  readonly content?: object;
  /** More fields of `Message`. */
  readonly fields?: object;
}

export interface Message {
  readonly guid: string;
  readonly content: { attachments: object[] };
}

export interface Sent {
  readonly chatGuid: string;
  readonly text: string;
  readonly formatting: readonly object[];
  readonly file?: File;
  readonly isAudioMessage?: boolean;
}

export class Line extends EventEmitter<{ sent: [Sent] }> {
  readonly instanceId = randomUUID();
  readonly number: string;
  readonly log = new EventLog();
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, File>();
  readonly chats = new Set<string>();
  /** The chats that show the typing indicator. */
  readonly typing = new Set<string>();
  readonly usedKeys = new Set<string>();
  readonly sent: Sent[] = [];

  constructor(number: string) {
    super();
    this.number = number;
  }

  write({ from, service = 'IMESSAGE', chatGuid = `any;-;${from}`, ...writing }: Writing): Message {
    const sender = { address: from, service: `CHAT_SERVICE_TYPE_${service}` };
    const fields = { sender, destinationCallerId: `p:${this.number}`, ...writing.fields };
    this.chats.add(chatGuid);
    return this.#record(chatGuid, { ...writing, fields }, false);
  }

  /** Shows a message of the line's own, which also comes back as an event. */
  send(sent: Sent): Message {
    const message = this.#record(
      sent.chatGuid,
      { text: sent.text, files: sent.file ? [sent.file] : [] },
      true,
    );
    this.log.append({
      chatChanged: { chatGuid: sent.chatGuid, occurredAt: timestampOf(Date.now()), markedRead: {} },
    });
    this.sent.push(sent);
    this.emit('sent', sent);
    return message;
  }

  /** Gives the file's `AttachmentInfo`. */
  keep(file: File): object {
    const guid = randomUUID();
    this.files.set(guid, file);
    return infoOf(guid, file);
  }

  #record(chatGuid: string, writing: Omit<Writing, 'from'>, isFromMe: boolean): Message {
    const { text = '', files = [], at = Date.now(), content, fields } = writing;
    const attachments = files.map((file) => this.keep(file));
    // Apple marks the place of each attachment in the text.
    const marks = '\uFFFC'.repeat(files.filter(({ isHidden }) => !isHidden).length);
    const message = {
      guid: randomUUID().toUpperCase(),
      content: { text: marks + text, attachments, ...content },
      dateCreated: timestampOf(at),
      chatGuids: [chatGuid],
      isFromMe,
      ...fields,
    };
    this.messages.set(message.guid, message);
    const messageReceived = { message: structuredClone(message) };
    this.log.append({ messageChanged: { chatGuid, occurredAt: timestampOf(at), isFromMe, messageReceived } });
    return message;
  }
}

export function infoOf(guid: string, { data, isPending, ...file }: File): object {
  const transferState = isPending ? 'TRANSFER_STATE_TRANSFERRING' : 'TRANSFER_STATE_FINISHED';
  return { guid, totalBytes: data.length, transferState, ...file };
}

function timestampOf(at: number): object {
  return { seconds: Math.floor(at / 1000), nanos: (at % 1000) * 1e6 };
}
