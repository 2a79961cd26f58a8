/** What Auto reads from a request: the task at hand, its size and its images. */
import type { ContentBlock, GenerateOptions, Message } from '@deepseek-ai/dsh-llm';
import { textOf } from '@dsh-tack/host';
import { evidenceOn } from '../turns/replay.ts';
import type { Prompt } from './assessment/local.ts';
import type { Needs } from './eligibility.ts';

/** Bytes and not characters, since a Chinese character is nearly a token. It errs on the high side. */
const BYTES_PER_TOKEN = 3.5;
const IMAGE_TOKENS = 1600;

type Request = Pick<GenerateOptions, 'messages' | 'system' | 'tools'>;

/** A session's messages never change, so each is measured once. */
const measured = new WeakMap<Message, Needs>();

export function needsOf({ messages, system = '', tools = [] }: Request): Needs {
  const fixed = { promptTokens: tokensIn(system) + tokensIn(JSON.stringify(tools)), imageTypes: [] };
  return total([fixed, ...messages.map(needsOfMessage)]);
}

/** What the last request did not hold: its reply, and everything since. */
export function newTokensIn(messages: readonly Message[]): number {
  return total(messages.slice(Math.max(0, lastReplyIn(messages))).map(needsOfMessage)).promptTokens;
}

/** Every prompt that has no reply yet, without the context that the host adds. */
export function promptIn(messages: readonly Message[]): Prompt {
  const unanswered = messages.slice(lastReplyIn(messages) + 1).filter(isPrompt);
  return {
    text: unanswered.map(({ content }) => textOf(content)).join('\n'),
    hasImages: unanswered.some((message) => needsOfMessage(message).imageTypes.length > 0),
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

function needsOfMessage(message: Message): Needs {
  let needs = measured.get(message);
  if (needs === undefined) measured.set(message, (needs = total(message.content.map(needsOfBlock))));
  return needs;
}

function needsOfBlock(block: ContentBlock): Needs {
  if (block.type === 'image') return { promptTokens: IMAGE_TOKENS, imageTypes: [block.attachment.mediaType] };
  if (block.type === 'tool-result') return total(block.content.map(needsOfBlock));
  const text = block.type === 'tool-call' ? block.name + block.arguments : 'text' in block ? block.text : '';
  return { promptTokens: tokensIn(text), imageTypes: [] };
}

function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

function total(parts: readonly Needs[]): Needs {
  const imageTypes = new Set<string>();
  let promptTokens = 0;
  for (const part of parts) {
    promptTokens += part.promptTokens;
    for (const type of part.imageTypes) imageTypes.add(type);
  }
  return { promptTokens, imageTypes: [...imageTypes] };
}
