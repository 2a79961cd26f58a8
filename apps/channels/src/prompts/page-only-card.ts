/** For a request that the chat cannot show whole. It can be rejected there, and accepted only in the web page. */
import { excerptOf } from '../delivery/notices.ts';
import { joined, plain, styled, type RichText } from '../rendering/rich-text.ts';
import type { Card } from './card.ts';
import { verdictOf } from './typed-replies.ts';
import { literal } from './visible-text.ts';
import { WORDS } from './words.ts';

/** More than the messages of a card can hold on any platform. Of a longer request, only the start is worked on. */
export const MAX_REQUEST_LENGTH = 50_000;
export const EXCERPT_LENGTH = 1000;

export function oversizeCard(heading: RichText, text: string): Card {
  const start = styled('codeBlock', plain(literal(excerptOf(text, EXCERPT_LENGTH))));
  return pageOnlyCard({ body: joined([heading, start], '\n\n') }, WORDS.tooLong);
}

export function pageOnlyCard({ preface, body }: Pick<Card, 'preface' | 'body'>, why: string): Card {
  return {
    preface,
    body: joined([body, styled('bold', plain(why))], '\n\n'),
    takesFreeText: false,
    choices: () => [{ label: 'Reject', action: { kind: 'refuse' } }],
    howToReply: (code) => `Answer in the DSH web page, or reply “no ${code}” to reject it.`,
    read: (text) => (verdictOf(text) === 'no' ? { kind: 'refuse' } : undefined),
    grants: () => false,
  };
}
