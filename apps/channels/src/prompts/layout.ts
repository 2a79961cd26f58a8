/** A card as the messages of one platform. The code and the buttons come last, after all that they are for. */
import { clip } from '@dsh-tack/text';
import type { Connection } from '../platforms/platform.ts';
import { joined, plain, sliced, styled, type RichText } from '../rendering/rich-text.ts';
import type { Card } from './card.ts';
import { pageOnlyCard } from './page-only-card.ts';
import { WORDS } from './words.ts';

export type Layout = Pick<Connection, 'layOut' | 'fit' | 'buttons'>;

/** The platforms without buttons also ration a bot's messages. */
const MAX_MESSAGES = { withButtons: 10, without: 5 };
const EXCERPT_LENGTH = 1000;

/** The card itself, or its start as a card that cannot be accepted. */
export function fitted(card: Card, code: string, layout: Layout): Card {
  const limit = layout.buttons ? MAX_MESSAGES.withButtons : MAX_MESSAGES.without;
  if (messagesOf(card, code, layout).length <= limit) return card;
  const start = sliced(card.body, 0, clip(card.body.text, EXCERPT_LENGTH).length);
  return pageOnlyCard({ preface: clip(card.preface ?? '', EXCERPT_LENGTH), body: start }, WORDS.tooLong);
}

export function messagesOf(card: Card, code: string, layout: Layout): RichText[] {
  const preface = card.preface ? layout.layOut(card.preface) : [];
  return [...preface, ...endedWith(card, plain(card.howToReply(code)), layout)];
}

/** What the last message becomes: the same, with the outcome in the place of the code. */
export function retiredMessageOf(card: Card, code: string, outcome: string, layout: Layout): RichText {
  const last = endedWith(card, plain(card.howToReply(code)), layout).length - 1;
  const ending = styled('bold', plain(outcome));
  const messages = endedWith(card, ending, layout);
  return (messages.length === last + 1 ? messages.at(-1) : layout.fit(ending)[0]) ?? ending;
}

function endedWith({ body }: Card, ending: RichText, layout: Layout): RichText[] {
  return layout.fit(joined([body, ending], '\n\n'));
}
