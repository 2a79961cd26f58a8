/** Decides whether a message answers a request, and which. What grants something must name its request. */
import type { Inbound } from '../platforms/incoming.ts';
import { mayAnswer } from './authority.ts';
import type { Decision } from './card.ts';
import type { Ticket } from './tickets.ts';
import { codedReplyIn, isCurt, quotedCodeIn, type CodedReply } from './typed-replies.ts';
import { WORDS } from './words.ts';

export type Reading = { readonly ticket: Ticket; readonly decision: Decision } | { readonly notice: string };

export interface ChatPrompts {
  /** The tickets of the message's chat. */
  readonly open: readonly Ticket[];
  readonly wasIssued: (code: string) => boolean;
  /** Whether another request of its turn went away under the person's eyes, so that a reply may be meant for that. */
  readonly isReplacement: (ticket: Ticket) => boolean;
}

/** Gives nothing for a task. */
export function readMessage(message: Inbound, prompts: ChatPrompts): Reading | undefined {
  const { open } = prompts;
  const isOpen = (code: string): boolean => open.some((ticket) => ticket.code === code);
  const reply = codedReplyIn(message.text, isOpen, prompts.wasIssued) ?? quotingReplyIn(message, open);
  return reply ? readCoded(message, reply, open) : readBare(message, prompts);
}

/** To quote a request is to name it. A remark on one that takes no free text is still a task. */
function quotingReplyIn({ text, quote = '' }: Inbound, open: readonly Ticket[]): CodedReply | undefined {
  const code = quotedCodeIn(quote);
  if (code === undefined) return undefined;
  const isQuestion = open.some((ticket) => ticket.code === code && ticket.card.takesFreeText);
  return isQuestion || isCurt(text) ? { code, rest: text.trim() } : undefined;
}

function readCoded(message: Inbound, { code, rest }: CodedReply, open: readonly Ticket[]): Reading {
  const ticket = open.find((candidate) => candidate.code === code);
  if (ticket === undefined) return { notice: WORDS.lateCode(code) };
  if (!isFromAsked(message, ticket)) return { notice: WORDS.notYours };
  return readFor(ticket, message, rest);
}

function readBare(message: Inbound, { open, isReplacement }: ChatPrompts): Reading | undefined {
  const shown = open.filter((ticket) => ticket.shownAt !== undefined && isFromAsked(message, ticket));
  // Some platforms give the time in whole seconds.
  const seen = shown.filter(({ shownAt = 0 }) => message.sentAt >= shownAt - (shownAt % 1000));
  const isForQuestion = seen.some(({ card }) => card.takesFreeText);
  if (shown.length === 0 || !(isForQuestion || isCurt(message.text))) return undefined;

  const needsCode = { notice: WORDS.needsCode(shown.map(({ code }) => code)) };
  const [ticket] = seen;
  if (ticket === undefined || shown.length > 1 || isReplacement(ticket)) return needsCode;
  const reading = readFor(ticket, message, message.text.trim());
  if ('notice' in reading) return reading;
  // A choice in reply to another message may be meant for that one.
  const isAstray = Boolean(message.quote) && !('custom' in reading.decision);
  return isAstray || ticket.card.grants(reading.decision) ? needsCode : reading;
}

/** An answer is text alone, so one with more in it is not taken in part. */
function readFor(ticket: Ticket, { attachments, unusable, quote }: Inbound, text: string): Reading {
  if (attachments.length > 0 || unusable !== undefined) return { notice: WORDS.textOnly };
  const decision = ticket.card.read(text);
  if (decision === undefined) return { notice: WORDS.unclear(ticket.card.howToReply(ticket.code)) };
  return { ticket, decision: quote && !quote.includes(ticket.code) ? withQuote(decision, quote) : decision };
}

/** Words such as "drop this step" mean nothing without the passage that they reply to. */
function withQuote(decision: Decision, quote: string): Decision {
  if (decision.kind !== 'answer' || decision.custom === undefined) return decision;
  return { ...decision, custom: `${quote.replace(/^/gm, '> ')}\n\n${decision.custom}` };
}

function isFromAsked({ senderId }: Inbound, { turn, seat }: Ticket): boolean {
  return mayAnswer(senderId, turn, seat);
}
