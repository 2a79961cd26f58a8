/**
 * The host fails a request when one of its images cannot be read, and so every later request of that session.
 * Here such an image goes through the host's translation empty, and comes out as a note.
 */
import type { PiAiAdapterOptions } from '@deepseek-ai/dsh-llm-pi-ai';

type Store = ReturnType<NonNullable<PiAiAdapterOptions['resolveAttachments']>>;

export interface PiMessage {
  readonly role: string;
  readonly content: string | readonly PiBlock[];
}

interface PiBlock {
  readonly type: string;
  readonly data?: string;
}

type Reader = (ref: object, ...rest: unknown[]) => Promise<unknown>;

/** Later hosts translate an image from the second, which gives a resized copy with its facts beside its data. */
const READERS: readonly (string | symbol)[] = ['readImage', 'readImageRequest'];

const NOTE = { type: 'text', text: '[An image is left out here: its stored copy cannot be read.]' };

/** For one request. */
export class LostImages {
  #any = false;

  toleratedBy(store: Store): Store {
    if (store === undefined) return undefined;
    return new Proxy(store, {
      get: (target, name): unknown => {
        const member: unknown = Reflect.get(target, name);
        const isReader = READERS.includes(name) && typeof member === 'function';
        return isReader ? this.#tolerant(member.bind(target) as Reader) : member;
      },
    });
  }

  notedIn(messages: PiMessage[]): PiMessage[] {
    if (!this.#any) return messages;
    const noted = (block: PiBlock): PiBlock => (block.type === 'image' && block.data === '' ? NOTE : block);
    return messages.map((message) =>
      typeof message.content === 'string' ? message : { ...message, content: message.content.map(noted) },
    );
  }

  #tolerant(read: Reader): Reader {
    return (ref, ...rest) =>
      read(ref, ...rest).catch(() => {
        this.#any = true;
        return { ...ref, ref, attachment: ref, bytes: 0, data: new Uint8Array() };
      });
  }
}
