/** Pairing codes: whoever sends one to its bot becomes an owner. They live in memory only. */
import { randomInt } from 'node:crypto';
import type { Settings } from '@dsh-tack/settings';
import type { Binding, ChannelSettings, Pairing } from '../contract.ts';
import type { Account } from '../platforms/platform.ts';

/** No two of these look alike. Eight give 39 bits, which nobody guesses through a chat in ten minutes. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const LIFETIME_MS = 10 * 60_000;

export class Pairings {
  readonly #settings: Settings<ChannelSettings>;
  readonly #open = new Map<string, Omit<Pairing, 'link'>>();

  constructor(settings: Settings<ChannelSettings>) {
    this.#settings = settings;
    settings.watch(({ bindings }) => {
      for (const id of this.#open.keys()) if (!bindings.some((kept) => kept.id === id)) this.#open.delete(id);
    });
  }

  begin({ id }: Binding): null {
    this.#open.set(id, { code: `${letters(4)}-${letters(4)}`, expiresAt: Date.now() + LIFETIME_MS });
    return null;
  }

  describe(bindingId: string, account?: Account): Pairing | null {
    const pairing = this.#open.get(bindingId);
    if (pairing === undefined || pairing.expiresAt <= Date.now()) return null;
    return { ...pairing, link: account?.link?.(pairing.code) ?? null };
  }

  /** Telegram's link sends the code after `/start`. */
  isCode(bindingId: string, text: string): boolean {
    const code = this.describe(bindingId)?.code;
    return code !== undefined && bare(text.replace(/^\s*\/(?:start|pair)\b/i, '')) === bare(code);
  }

  /** The code stays valid if the owner cannot be saved. */
  async complete(bindingId: string, senderId: string): Promise<void> {
    await this.#settings.set(['bindings', bindingId, 'owners', senderId], senderId);
    this.#open.delete(bindingId);
  }
}

function letters(length: number): string {
  return Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

function bare(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}
