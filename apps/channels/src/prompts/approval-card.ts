/** A request to use a tool, with every argument that the tool will get. */
import type { ApprovalPrompt } from '@dsh-tack/host';
import { joined, plain, styled, type RichText } from '../rendering/rich-text.ts';
import type { Card } from './card.ts';
import { MAX_REQUEST_LENGTH, oversizeCard, pageOnlyCard } from './page-only-card.ts';
import { verdictOf } from './typed-replies.ts';
import { literal, prose, scrubbingHidesCode } from './visible-text.ts';
import { WORDS } from './words.ts';

type Approval = Pick<ApprovalPrompt, 'toolName' | 'reason' | 'arguments'>;
type Field = readonly [name: string, text: string];

const MAX_INLINE_LENGTH = 60;
const MAX_REPEATED_LENGTH = 200;

export function approvalCard(approval: Approval): Card {
  const fields = fieldsOf(approval.arguments);
  const heading = styled('bold', plain(`Allow ${literal(approval.toolName)}?`));
  const whole = [...fields.map((field) => field.join(': ')), approval.reason].join('\n');
  if (whole.length > MAX_REQUEST_LENGTH) return oversizeCard(heading, whole);

  const body = joined(
    [
      heading,
      joined(fields.map(renderField), '\n'),
      plain(approval.reason ? `Reason: ${prose(withoutRepeats(approval.reason, approval.arguments))}` : ''),
    ],
    '\n\n',
  );
  if (approval.arguments === undefined) return pageOnlyCard({ body }, WORDS.unknownArguments);
  if (fields.some(([, text]) => scrubbingHidesCode(text))) return pageOnlyCard({ body }, WORDS.hiddenCode);
  return {
    body,
    takesFreeText: false,
    choices: () => [
      { label: 'Allow', action: { kind: 'allow' } },
      { label: 'Reject', action: { kind: 'refuse' } },
    ],
    howToReply: (code) => `Reply “yes ${code}” or “no ${code}”.`,
    read: (text) => {
      const verdict = verdictOf(text);
      return verdict && { kind: verdict === 'yes' ? 'allow' : 'refuse' };
    },
    grants: ({ kind }) => kind === 'allow',
  };
}

/** A reason may quote a whole file for the web page, which shows no arguments. Here they stand above it. */
function withoutRepeats(reason: string, value: unknown): string {
  if (typeof value === 'object' && value !== null)
    return Object.values(value).reduce<string>(withoutRepeats, reason);
  const isLong = typeof value === 'string' && value.length > MAX_REPEATED_LENGTH;
  return isLong ? reason.replaceAll(`“${value}”`, '(as above)') : reason;
}

function fieldsOf(args: unknown): Field[] {
  if (args === undefined) return [];
  const isRecord = typeof args === 'object' && args !== null && !Array.isArray(args);
  return Object.entries(isRecord ? args : { arguments: args }).map(([name, value]) => [
    /^[\w.-]+$/.test(name) ? name : JSON.stringify(name),
    textOf(value),
  ]);
}

/** A single line is quoted if it is empty or has blanks at an end, which nobody could see otherwise. */
function textOf(value: unknown): string {
  if (typeof value !== 'string') return JSON.stringify(value, undefined, 2);
  const core = value.trim();
  return core !== '' && (core === value || core.includes('\n')) ? value : JSON.stringify(value);
}

function renderField([name, text]: Field): RichText {
  const shown = literal(text);
  const isBlock = name === 'command' || shown.length > MAX_INLINE_LENGTH || shown.includes('\n');
  const value = styled(isBlock ? 'codeBlock' : 'code', plain(shown));
  return joined([plain(`${literal(name)}:`), value], isBlock ? '\n' : ' ');
}
