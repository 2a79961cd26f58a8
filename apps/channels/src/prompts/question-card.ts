/** One question with its options, or a plan to review. */
import type { Question } from '@dsh-tack/host';
import { excerptOf } from '../delivery/notices.ts';
import { joined, plain, styled } from '../rendering/rich-text.ts';
import type { Card, Choice, Decision } from './card.ts';
import { markedOptions, readAnswer, type MarkedOption } from './options.ts';
import { MAX_REQUEST_LENGTH, oversizeCard } from './page-only-card.ts';
import { verdictOf } from './typed-replies.ts';
import { prose } from './visible-text.ts';

/** About what a phone shows of a button. */
const LABEL_LENGTH = 36;

export function questionCard(question: Question, index: number, all: readonly Question[]): Card {
  if (JSON.stringify(question).length > MAX_REQUEST_LENGTH) {
    return oversizeCard(styled('bold', plain('Question')), [question.question, question.detail].join('\n'));
  }
  const options = markedOptions(question);
  const isMultiple = question.multiSelect === true && options.length > 0;
  const approving = question.intent?.approve;
  const place = all.length > 1 ? ` (${index + 1} of ${all.length})` : '';
  const heading = styled('bold', plain(`${prose(question.header?.trim() ?? '') || 'Question'}${place}`));
  return {
    preface: question.detail && prose(question.detail),
    body: joined(
      [joined([heading, plain(prose(question.question))], '\n'), plain(options.map(lineOf).join('\n'))],
      '\n\n',
    ),
    takesFreeText: true,
    choices: (limit) => choicesOf(options, isMultiple, limit),
    howToReply: (code) =>
      approving === undefined
        ? `Reply with ${formOf(options, isMultiple)}. This is request ${code}.`
        : `Reply “yes ${code}” or “no ${code}”, or write what should change.`,
    read: (text) => readVerdict(text, options, approving) ?? readAnswer(text, options, isMultiple),
    grants: (decision) =>
      decision.kind === 'answer' && decision.selected.some((label) => label === approving),
  };
}

function lineOf({ marker, label, description }: MarkedOption): string {
  return prose(`${marker}. ${label}${description ? ` — ${description}` : ''}`);
}

function formOf(options: readonly MarkedOption[], isMultiple: boolean): string {
  if (options.length === 0) return 'your answer';
  const example = options.slice(0, isMultiple ? 2 : 1).map(({ marker }) => marker);
  return `${isMultiple ? 'all your choices' : 'your choice'}, such as “${example.join(' ')}”, or your own words`;
}

function choicesOf(options: readonly MarkedOption[], isMultiple: boolean, limit: number): Choice[] {
  const choices = options.map(({ marker, label }): Choice => ({
    label: `${marker}. ${excerptOf(prose(label), LABEL_LENGTH)}`,
    action: isMultiple ? { kind: 'tick', option: label } : { kind: 'answer', selected: [label] },
  }));
  if (!isMultiple) return choices.slice(0, limit);
  // Taps and typing cannot be mixed in one answer, so every option has a button or none has.
  return choices.length < limit ? [...choices, { label: 'Done', action: { kind: 'submit' } }] : [];
}

function readVerdict(
  text: string,
  options: readonly MarkedOption[],
  approving: string | undefined,
): Decision | undefined {
  const verdict = verdictOf(text);
  if (approving === undefined || verdict === undefined) return undefined;
  const option = options.find(({ label }) => (label === approving) === (verdict === 'yes'));
  return option ? { kind: 'answer', selected: [option.label] } : { kind: 'refuse' };
}
