/** What Auto reads from a request: the task at hand, its size and its images. */
import type { ContentBlock, Message } from '@deepseek-ai/dsh-llm';
import { textOf } from '@dsh-tack/host';
import { tokensOf, type Sized } from '../budget/estimate.ts';
import { evidenceOn } from '../turns/replay.ts';
import type { Prompt } from './assessment/local.ts';
import type { Needs } from './eligibility.ts';

export function needsOf(request: Sized): Needs {
  const imageTypes = new Set<string>();
  for (const { content } of request.messages) addImageTypes(content, imageTypes);
  return { promptTokens: tokensOf(request), imageTypes: [...imageTypes] };
}

/** What the last request did not hold: its reply, and everything since. */
export function newTokensIn(messages: readonly Message[]): number {
  return tokensOf({ messages: messages.slice(Math.max(0, lastReplyIn(messages))) });
}

/** Every prompt that has no reply yet, without the context that the host adds. */
export function promptIn(messages: readonly Message[]): Prompt {
  const unanswered = messages.slice(lastReplyIn(messages) + 1).filter(isPrompt);
  return {
    text: unanswered.map(({ content }) => textOf(content)).join('\n'),
    hasImages: needsOf({ messages: unanswered }).imageTypes.length > 0,
  };
}

/** The exchange that a prompt such as "go on" refers to. */
export function lastExchangeIn(messages: readonly Message[]): { request: string; reply: string } {
  const answered = messages.slice(0, lastReplyIn(messages) + 1);
  return {
    request: textOf(answered.findLast(isPrompt)?.content ?? []),
    reply: textOf(answered.at(-1)?.content ?? []),
  };
}

export function previousModelIn(messages: readonly Message[]): string | undefined {
  const reply = messages.findLast(evidenceOn);
  return reply && evidenceOn(reply)?.model;
}

function isPrompt({ source }: Message): boolean {
  return source.kind === 'user';
}

function lastReplyIn(messages: readonly Message[]): number {
  return messages.findLastIndex(({ role }) => role === 'assistant');
}

function addImageTypes(blocks: readonly ContentBlock[], types: Set<string>): void {
  for (const block of blocks) {
    if (block.type === 'image') types.add(block.attachment.mediaType);
    else if (block.type === 'tool-result') addImageTypes(block.content, types);
  }
}
