/** Whose token it is, for a server that has no call to tell. */
import { hash } from 'node:crypto';
import type { APIUser } from 'discord.js';
import type { Secret } from '@dsh-tack/credentials';

export type Bot = Pick<APIUser, 'id' | 'username'>;

/** Discord's tokens start with the bot's id in base64. Any other token is an account of its own. */
export function botNamedIn(token: Secret): Bot {
  const text = token.reveal();
  const start = Buffer.from(text.split('.')[0] ?? '', 'base64').toString();
  const id = /^\d{17,20}$/.test(start) ? start : `bot-${hash('sha256', text).slice(0, 12)}`;
  return { id, username: id };
}
