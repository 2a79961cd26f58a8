/** Whom a message is for. */
import type { Message, MessageEntity } from 'grammy/types';
import { bodyOf } from './body.ts';
import { isEmpty } from '../../parts.ts';

export interface Self {
  readonly id: number;
  readonly username: string;
}

type Addressee = 'bot' | 'other';

const ADDRESSED_COMMAND = /^(\/\w+)@(\w+)(?=\s|$)/;
const OPENING_MENTION = /^@(\w+)[\s,:，：]+(?=\S)/;

/** A bot in a group is there to be talked to, so only talk that names someone else, and not the bot, is left out. */
export function isAddressed(message: Message, self: Self): boolean {
  const { forward_origin, reply_to_message: replied, from, chat } = message;
  const text = ownTextOf(message);
  if (chat.type === 'private' || commandedBy(message, self) === 'bot') return true;

  const entities = forward_origin ? [] : (message.entities ?? message.caption_entities ?? []);
  const addressees = entities.flatMap((entity) => mentioned(entity, text, self));
  if (replied && replied.from?.id !== from?.id && !isEmpty(bodyOf(replied))) {
    addressees.push(replied.from?.id === self.id ? 'bot' : 'other');
  }
  return addressees.length === 0 || addressees.includes('bot');
}

export function commandsAnotherBot(message: Message, self: Self): boolean {
  return commandedBy(message, self) === 'other';
}

/** `@bot /stop` and `/stop@bot` are both `/stop`. */
export function withoutAddress(text: string, self: Self): string {
  return text
    .replace(OPENING_MENTION, (whole, name: string) => (isOwnName(name, self) ? '' : whole))
    .replace(ADDRESSED_COMMAND, (whole, command: string, name: string) =>
      isOwnName(name, self) ? command : whole,
    );
}

function commandedBy(message: Message, self: Self): Addressee | undefined {
  const name = ADDRESSED_COMMAND.exec(ownTextOf(message))?.[2];
  if (name === undefined) return undefined;
  return isOwnName(name, self) ? 'bot' : 'other';
}

function ownTextOf({ forward_origin, text, caption }: Message): string {
  return forward_origin ? '' : (text ?? caption ?? '');
}

function mentioned(entity: MessageEntity, text: string, self: Self): Addressee[] {
  if (entity.type === 'text_mention') return [entity.user.id === self.id ? 'bot' : 'other'];
  const end = entity.offset + entity.length;
  // Telegram takes the scope of `@types/node` for a person.
  if (entity.type !== 'mention' || text[end] === '/' || text[entity.offset - 1] === '/') return [];
  return [isOwnName(text.slice(entity.offset + 1, end), self) ? 'bot' : 'other'];
}

function isOwnName(name: string, { username }: Self): boolean {
  return name.toLowerCase() === username.toLowerCase();
}
