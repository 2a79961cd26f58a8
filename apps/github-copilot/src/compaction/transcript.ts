/**
 * A history as quoted text. Unlike messages, text can be cut anywhere, needs no tool definitions beside it,
 * and holds no reasoning that is sealed to an account.
 */
import type { ContentBlock, Message } from '@deepseek-ai/dsh-llm';
import { toolResultOf } from '@dsh-tack/host';

/** Opens each heading. Quoted text cannot know it, so a tool's output cannot pose as the user. */
export const MARK = `#${crypto.randomUUID().slice(0, 8)}`;
const SUMMARY = 'summary of a stretch';

export interface Passage {
  readonly speaker: string;
  readonly text: string;
  /** With its heading. */
  readonly bytes: number;
}

/** What belongs in one part: a message, or a reply with the results of its tool calls. */
export type Unit = readonly Passage[];

export function unitsOf(messages: readonly Message[]): Unit[] {
  const units: Passage[][] = [];
  const unanswered = new Map<string, string>();
  for (const message of messages) {
    if (message.role === 'assistant') unanswered.clear();
    if (unanswered.size === 0) units.push([]);
    units.at(-1)?.push(...passagesOf(message, unanswered));
  }
  return units.filter((unit) => unit.length > 0);
}

/** `unanswered` names the tool calls that wait for a result, by their ids. */
function passagesOf(message: Message, unanswered: Map<string, string>): Passage[] {
  const result = toolResultOf(message);
  if (result) {
    const call = unanswered.get(result.callId) ?? 'a tool call';
    unanswered.delete(result.callId);
    return [passageOf(`${result.isError ? 'error' : 'result'} of ${call}`, visibleIn(result.content))];
  }

  const { role, source, content } = message;
  const speaker = role === 'assistant' || source.kind === 'user' ? role : 'application';
  const text = visibleIn(content);
  const passages = text === '' ? [] : [passageOf(speaker, text)];
  for (const block of content) {
    if (block.type !== 'tool-call') continue;
    const call = `tool call ${unanswered.size + 1}`;
    unanswered.set(block.id, call);
    passages.push(passageOf(call, `${block.name} ${block.arguments}`));
  }
  return passages;
}

function visibleIn(content: readonly ContentBlock[]): string {
  return content
    .flatMap((block) => (block.type === 'text' ? [block.text] : block.type === 'image' ? ['[image]'] : []))
    .join('\n');
}

export function passageOf(speaker: string, text: string, textBytes = Buffer.byteLength(text)): Passage {
  return { speaker, text, bytes: headingBytesOf(speaker) + textBytes };
}

export function headingBytesOf(speaker: string): number {
  return quoted({ speaker, text: '' }).length;
}

export function summaryUnit(text: string): Unit {
  return [passageOf(SUMMARY, text)];
}

export function isSummary([first]: Unit): boolean {
  return first?.speaker === SUMMARY;
}

export function transcriptOf(units: readonly Unit[]): string {
  return units.flat().map(quoted).join('');
}

function quoted({ speaker, text }: Pick<Passage, 'speaker' | 'text'>): string {
  return `${MARK} ${speaker}\n${text}\n`;
}
