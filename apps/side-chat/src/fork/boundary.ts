/** The message that parts main's history from the side chat. In the system prompt, it would spoil the cache. */
import { excerpt } from '../transcript/excerpt.ts';
import type { WorkInProgress } from './seed.ts';

const MAX_TEXT_LENGTH = 8000;
const MAX_ARGUMENTS_LENGTH = 1000;
const MAX_CALLS = 20;

const INSTRUCTIONS = `A side chat starts here. Everything above is a copy of the main conversation, for reference.
Another agent runs that conversation and handles every task, plan and goal in it, finished or not. Do not continue or repeat its work.
Answer only what the user asks from here on. The main agent does not see this chat.
This chat is read-only: you can read and search files and search the web. Calls that could change anything, shell commands included, are refused. To ask the user something, ask in your reply.`;

export function boundaryText(inProgress: WorkInProgress | undefined): string {
  if (inProgress === undefined) return INSTRUCTIONS;
  const { text, calls } = inProgress;
  const lines = [INSTRUCTIONS, '', 'The main agent was still working when this copy was taken.'];
  if (text.trim() !== '') {
    lines.push(`Its reply so far, quoted: ${JSON.stringify(excerpt(text, MAX_TEXT_LENGTH))}`);
  }
  for (const call of calls.slice(0, MAX_CALLS)) {
    const state = call.ended ? 'had ended' : 'had not ended';
    lines.push(`Its call that ${state}: ${call.name} ${excerpt(call.arguments, MAX_ARGUMENTS_LENGTH)}`);
  }
  if (calls.length > MAX_CALLS) lines.push(`${calls.length - MAX_CALLS} more calls are left out.`);
  return lines.join('\n');
}
