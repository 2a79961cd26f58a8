/** What a message holds, whichever field holds it. Telegram's own messages have none of these fields. */
import type { Checklist, Contact, Message, Poll } from 'grammy/types';
import { markdownOf } from './entities.ts';
import { mediaOf, type Media } from './media.ts';
import { combined, unusable, words, type Part } from '../../parts.ts';
import { blocksOf } from './rich-message.ts';
import { checkbox, placeLine } from './marks.ts';

const UNUSABLE = {
  voice: 'a voice message',
  video_note: 'a video message',
  sticker: 'a sticker',
  story: 'a story',
  paid_media: 'paid media',
  dice: 'a throw of dice',
  game: 'a game',
  giveaway: 'a giveaway',
  invoice: 'an invoice',
} as const;

type Written = 'text' | 'entities' | 'caption' | 'caption_entities' | 'rich_message';
type Shared = 'venue' | 'location' | 'contact' | 'poll' | 'checklist';

/** A message, or as much as Telegram tells of one in another chat. */
type Fields = Media & Pick<Message, Written | Shared | keyof typeof UNUSABLE>;

export function bodyOf(fields: Fields): Part {
  const {
    text,
    entities,
    caption,
    caption_entities,
    rich_message,
    venue,
    location,
    contact,
    poll,
    checklist,
  } = fields;
  const place = venue?.location ?? location;
  return combined([
    words(markdownOf(text ?? caption ?? '', entities ?? caption_entities)),
    blocksOf(rich_message?.blocks ?? []),
    mediaOf(fields),
    words(place ? placeLine(place, venue ? [venue.title, venue.address] : []) : ''),
    words(contact ? contactOf(contact) : ''),
    poll ? pollOf(poll) : words(''),
    words(checklist ? checklistOf(checklist) : ''),
    ...Object.entries(UNUSABLE).flatMap(([field, what]) => (field in fields ? unusable(what) : [])),
  ]);
}

function contactOf({ first_name, last_name = '', phone_number, vcard = '' }: Contact): string {
  return `Contact: ${`${first_name} ${last_name}`.trim()}, ${phone_number}\n${vcard}`.trim();
}

function pollOf({ question, description, description_entities, options, media }: Poll): Part {
  if (media ?? options.some((option) => option.media)) return unusable('a poll with media');
  const choices = options.map(({ text, voter_count }) => `- ${text} (votes: ${voter_count})`);
  const details = description === undefined ? [] : [markdownOf(description, description_entities)];
  return words([`Poll: ${question}`, ...details, ...choices].join('\n'));
}

function checklistOf({ title, title_entities, tasks }: Checklist): string {
  const items = tasks.map(
    ({ text, text_entities, completion_date }) =>
      `- ${checkbox(Boolean(completion_date))} ${markdownOf(text, text_entities)}`,
  );
  return [markdownOf(title, title_entities), ...items].join('\n');
}
