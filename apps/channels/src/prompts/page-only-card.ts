/** For a request that the chat cannot show whole. It can be rejected there, and accepted only in the web page. */
import { joined, plain, styled } from '../rendering/rich-text.ts';
import type { Card } from './card.ts';
import { verdictOf } from './typed-replies.ts';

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
