/** The words that part main's history from the side chat. In the system prompt, they would spoil the cache. */
import { clipped } from '@dsh-tack/text';
import type { Mode } from '../transcript/state.ts';
import type { WorkInProgress } from './seed.ts';

const MAX_TEXT_LENGTH = 8000;
const MAX_ARGUMENTS_LENGTH = 1000;
const MAX_CALLS = 20;

const START = 'A side chat starts here.';
const ROLES = `Another agent runs that conversation and handles every task, plan and goal in it, finished or not. Do not continue or repeat its work.
Answer only what the user asks from here on. The main agent does not see this chat.`;

const MAY: Readonly<Record<Mode, string>> = {
  'read-only':
    'This side chat is read-only: you can read and search files and search the web. Calls that could change anything, shell commands included, are refused.',
  ask: 'In this side chat you can change things when the user asks for it. They approve each such call before it runs.',
  'like-main':
    "In this side chat you can change things when the user asks for it, with the main agent's permissions.",
};

export const KEPT_TEXT =
  'The user has turned this side chat into a session of its own. The limits of a side chat no longer apply. The conversation that it came from still has its own agent, so take up its work only if the user asks.';

/** It also repeats the chat's role, since it is said again after a compaction. */
export function modeText(mode: Mode): string {
  return `${MAY[mode]} Leave the main agent's work and processes alone, and start no agents, goals or schedules.`;
}

/** For a chat that has no copy of main. An empty digest tells nothing of it. */
export function digestBoundaryText(digest: string): string {
  const known =
    digest === '' ? 'You are not shown that conversation.' : `Its latest part, for reference:\n${digest}`;
  return `${START} It runs beside the user's main conversation.\n${ROLES}\n\n${known}`;
}

export function catchUpText(digest: string): string {
  return `The main conversation has gone on. This is for reference, and its agent still handles all of it:\n${digest}`;
}

export function boundaryText(inProgress: WorkInProgress | undefined): string {
  const instructions = `${START} Everything above is a copy of the main conversation, for reference.\n${ROLES}`;
  if (inProgress === undefined) return instructions;
  const { text, calls } = inProgress;
  const lines = [instructions, '', 'The main agent was still working when this copy was taken.'];
  if (text.trim() !== '') {
    lines.push(`Its reply so far, quoted: ${JSON.stringify(clipped(text, MAX_TEXT_LENGTH))}`);
  }
  for (const call of calls.slice(0, MAX_CALLS)) {
    const state = call.ended ? 'had ended' : 'had not ended';
    lines.push(`Its call that ${state}: ${call.name} ${clipped(call.arguments, MAX_ARGUMENTS_LENGTH)}`);
  }
  if (calls.length > MAX_CALLS) lines.push(`${calls.length - MAX_CALLS} more calls are left out.`);
  return lines.join('\n');
}
