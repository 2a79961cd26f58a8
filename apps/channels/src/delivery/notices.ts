/** Everything that the plugin itself says in a chat. It is sent as plain text. */
import { scrub } from '@dsh-tack/credentials';

const EXCERPT_LENGTH = 80;
const REASON_LENGTH = 300;

export const NOTICES = {
  help: 'Send a task as text, and the agent answers here. /stop cancels it, and /new starts a fresh conversation.',
  attachment: 'This message was not run, because attachments cannot be read here. Send the task as text.',
  full: 'This message was not run, because too many are unfinished. Look under Settings → Channels in DSH, then send it again.',
  tooOld: 'What you sent before the bot was started was not run. Send it again if you still want it.',
  noSession: (reason: string) =>
    `This message was not run, because its conversation could not be opened (${excerptOf(reason, REASON_LENGTH)}). Send /new to start another, then send the message again.`,
  stopped: 'Stopped.',
  nothingToStop: 'Nothing is running.',
  newConversation: 'Your next message starts a new conversation.',

  approval: (tool: string) =>
    `The agent is waiting for approval to use ${tool}. Answer in the DSH web page, or send /stop.`,
  question: 'The agent is waiting for your answer to a question. Answer in the DSH web page, or send /stop.',

  held: (excerpt: string) => `“${excerpt}” was not run. Send it again if you still want it.`,
  interrupted: (excerpt: string) =>
    `“${excerpt}” was interrupted, and part of it may have been done. It is not run again unless you send it again.`,
  uncertain:
    'A reply may not have reached you, and is not sent twice. If it is missing, read it in the DSH web page.',
  failed: 'A reply could not be delivered here. Read it in the DSH web page.',

  noAnswer: 'The agent finished without a written reply.',
  tooLong: 'The reply is too long for a chat. Read the rest in the DSH web page.',
  cutShort: "The reply reached the model's length limit. Ask the agent to continue.",
  stoppedInPage: 'The task was stopped in the DSH web page.',
  blocked: 'DSH did not let the task go on. See the session in the DSH web page.',
  error: (reason: string) =>
    `The task failed (${excerptOf(reason, REASON_LENGTH)}). Send it again, or see the session in the DSH web page.`,
} as const;

/** Enough of a text to recognise it, on one line and without secrets. */
export function excerptOf(text: string, length = EXCERPT_LENGTH): string {
  const line = scrub(text).replace(/\s+/g, ' ').trim();
  return line.length > length ? `${clip(line, length)}…` : line;
}

/** The start of a text, never ending in half a character. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
