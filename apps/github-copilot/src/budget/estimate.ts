/** Estimates the tokens of what a model sees. Ids, sources and replay data cost nothing. */
import type { ContentBlock, GenerateOptions, Message, ToolSchema } from '@deepseek-ai/dsh-llm';
import { BoundedMap } from '@dsh-tack/evidence';

/** Bytes and not characters, since a Chinese character is nearly a token. It errs on the high side for prose. */
export const BYTES_PER_TOKEN = 3.5;
const IMAGE_TOKENS = 1600;
const ROLE_TOKENS = 4;
const MAX_REMEMBERED_TOOLS = 2048;

export type Sized = Pick<GenerateOptions, 'messages' | 'system' | 'tools'>;

/** A session's messages never change, so each is measured once. */
const ofMessage = new WeakMap<Message, number>();
/** By name, since the host copies its tools for every step and serialising them all is slow. */
const ofParameters = new BoundedMap<string, number>(MAX_REMEMBERED_TOOLS);

export function tokensOf({ messages, system = '', tools = [] }: Sized): number {
  let tokens = tokensIn(system);
  for (const tool of tools) tokens += tokensOfTool(tool);
  for (const message of messages) tokens += tokensOfMessage(message);
  return tokens;
}

function tokensOfTool({ name, description, parameters }: ToolSchema): number {
  let tokens = ofParameters.get(name);
  if (tokens === undefined) ofParameters.set(name, (tokens = tokensIn(JSON.stringify({ name, parameters }))));
  return tokens + tokensIn(description);
}

function tokensOfMessage(message: Message): number {
  let tokens = ofMessage.get(message);
  if (tokens === undefined) ofMessage.set(message, (tokens = ROLE_TOKENS + tokensOfBlocks(message.content)));
  return tokens;
}

function tokensOfBlocks(blocks: readonly ContentBlock[]): number {
  let tokens = 0;
  for (const block of blocks) {
    if ('text' in block) tokens += tokensIn(block.text);
    else if (block.type === 'tool-call') tokens += tokensIn(block.name) + tokensIn(block.arguments);
    else if (block.type === 'tool-result') tokens += tokensOfBlocks(block.content);
    else tokens += IMAGE_TOKENS;
  }
  return tokens;
}

function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
