/**
 * How far each chat has been read. Discord's ids grow with time, so one id, the floor, stands for all chats.
 * The chats in which the bot is used have a mark of their own as well, which is exact.
 */
import { SnowflakeUtil } from 'discord.js';
import { BoundedMap } from '@dsh-tack/evidence';
import type { Cursor, Position } from '../incoming.ts';

const MAX_CHATS = 100;
const TIME_SHIFT = 22n;

/** Events of different chats can overtake each other, so the floor stays a minute behind the newest. */
const MARGIN = 60_000n << TIME_SHIFT;

export class Marks {
  #floor: bigint;
  readonly #byChannel = new BoundedMap<string, bigint>(MAX_CHATS);

  constructor({ cursor: { floor = '0', ...chats }, since }: Position) {
    const beforeSince = ((BigInt(Math.floor(since)) - SnowflakeUtil.epoch) << TIME_SHIFT) - 1n;
    this.#floor = newer(BigInt(floor), beforeSince);
    for (const [channelId, id] of Object.entries(chats)) this.#byChannel.set(channelId, BigInt(id));
  }

  get cursor(): Cursor {
    const chats = this.#byChannel.entries().map(([channelId, id]) => [channelId, String(id)] as const);
    return { floor: String(this.#floor), ...Object.fromEntries(chats) };
  }

  get channelIds(): string[] {
    return [...this.#byChannel.keys()];
  }

  has(channelId: string): boolean {
    return this.#byChannel.has(channelId);
  }

  /** Nothing up to this id needs reading again. */
  of(channelId: string): bigint {
    return newer(this.#floor, this.#byChannel.get(channelId) ?? 0n);
  }

  pass(channelId: string, messageId: string): void {
    this.#byChannel.set(channelId, newer(this.#byChannel.get(channelId) ?? 0n, BigInt(messageId)));
  }

  /** Call it only when no chat has anything left to read. */
  passAll(newest: bigint): void {
    this.#floor = newer(this.#floor, newest - MARGIN);
  }
}

export function newer(left: bigint, right: bigint): bigint {
  return left > right ? left : right;
}
