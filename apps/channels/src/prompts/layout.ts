/** A card as the messages of one platform. The code and the buttons come last, after all that they are for. */
import { clip } from '@dsh-tack/text';
import type { Connection } from '../platforms/platform.ts';
import { joined, plain, sliced, styled, type RichText } from '../rendering/rich-text.ts';
import type { Card } from './card.ts';
import { EXCERPT_LENGTH, pageOnlyCard } from './page-only-card.ts';
import { WORDS } from './words.ts';

export type Layout = Pick<Connection, 'layOut' | 'fit' | 'buttons'>;

export interface LaidOutCard {
  readonly card: Card;
  readonly preface: readonly RichText[];
  /** It ends with how to reply. */
  readonly body: readonly RichText[];
}

/** The platforms without buttons also ration a bot's messages. */
const MAX_MESSAGES = { withButtons: 10, without: 5 };

/** The card itself, or its start as a card that cannot be accepted. */
export async function fitted(card: Card, code: string, layout: Layout): Promise<LaidOutCard> {
  const limit = layout.buttons ? MAX_MESSAGES.withButtons : MAX_MESSAGES.without;
  const whole = await laidOut(card, code, layout);
  if (whole.preface.length + whole.body.length <= limit) return whole;
  const start = sliced(card.body, 0, clip(card.body.text, EXCERPT_LENGTH).length);
  const preface = clip(card.preface ?? '', EXCERPT_LENGTH);
  return laidOut(pageOnlyCard({ preface, body: start }, WORDS.tooLong), code, layout);
}

/** What the last message becomes: the same, with the outcome in the place of the code. */
export async function retiredMessageOf(
  { card, body }: LaidOutCard,
  outcome: string,
  layout: Layout,
): Promise<RichText> {
  const ending = styled('bold', plain(outcome));
  const messages = await endedWith(card, ending, layout);
  return (messages.length === body.length ? messages.at(-1) : (await layout.fit(ending))[0]) ?? ending;
}

async function laidOut(card: Card, code: string, layout: Layout): Promise<LaidOutCard> {
  const preface = card.preface ? await layout.layOut(card.preface) : [];
  return { card, preface, body: await endedWith(card, plain(card.howToReply(code)), layout) };
}

function endedWith({ body }: Card, ending: RichText, layout: Layout): Promise<RichText[]> {
  return layout.fit(joined([body, ending], '\n\n'));
}
