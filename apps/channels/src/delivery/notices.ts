/** Everything that the plugin itself says in a chat. It is sent as plain text. */
import { scrub } from '@dsh-tack/credentials';
import { clippedLine } from '@dsh-tack/text';
import { MAX_TASK_LENGTH, MAX_WAITING_IN_CHAT } from '../ledger/limits.ts';

const EXCERPT_LENGTH = 80;
const REASON_LENGTH = 300;

/** Far more than an excerpt, so that a secret which begins in it is seen whole. Blanks do not count, as they are dropped. */
const HEAD = /^(?:\s*\S){0,2000}/;

/** The shortest message that a platform takes has 2,000 characters, and marks may need escaping. */
const LIST_LENGTH = 1200;

export const NOTICES = {
  help: [
    'Send a task, with pictures or files if you like, and the agent answers here.',
    '/stop cancels the task',
    '/new starts a fresh conversation',
    '/status shows what the agent is doing',
    '/model shows or changes the model',
    '/retry repeats what did not finish',
  ].join('\n'),
  paired: 'Paired. Send a task, or /help.',
  notPaired: 'The code is right, but DSH could not save its settings. See its log, then send the code again.',

  unusable: (reason: string) => `This message was not run. ${sentenceOf(reason)}`,
  tooLarge: `This message was not run, because it has over ${MAX_TASK_LENGTH.toLocaleString('en')} characters. Send the text as a file.`,
  tooManyAttachments: 'This message was not run, because it has too many attachments. Send fewer at a time.',
  queueFull: `This message was not run, because ${MAX_WAITING_IN_CHAT} are waiting already. Send it again later, or send /stop.`,
  full: 'This message was not run, because too many are unfinished. Look under Settings → Channels in DSH, then send it again.',
  revoked:
    'This conversation has ended, with its schedules and background work, because someone in it no longer has access. Your next message starts a new one.',
  tooOld: 'What you sent before the bot was started was not run. Send it again if you still want it.',
  noSession: (reason: string) =>
    `This message was not run, because its conversation could not be opened (${excerptOf(reason, REASON_LENGTH)}). Send /new to start another, then send the message again.`,

  stopped: 'Stopped.',
  nothingToStop: 'Nothing is running.',
  newConversation: 'Your next message starts a new conversation.',
  model: (name: string) => `This conversation now uses ${name}.`,
  modelIsBlind: (name: string) =>
    `${name} cannot see the pictures in this conversation. Send /new first, or choose another model.`,
  models: (current: string, offered: readonly string[], isUnknown: boolean) =>
    `${isUnknown ? 'No model has that name. ' : ''}This conversation uses ${current}. To change it, send /model and a name, or a part of one:\n${listOf(offered)}`,
  nothingToRetry: 'There is nothing to retry.',
  retries: (lines: readonly string[]) => `Say which one to repeat:\n${listOf(lines)}`,

  held: (excerpt: string, code: string) => `“${excerpt}” was not run. To run it, send /retry ${code}`,
  interrupted: (excerpt: string, code: string) =>
    `“${excerpt}” was interrupted, and part of it may have been done. To run it again, send /retry ${code}`,
  uncertain: (code: string) => `A reply may not have reached you. If it is missing, send /retry ${code}`,
  failed: (code: string) =>
    `A reply could not be delivered here. Read it in the DSH web page, or send /retry ${code}`,
  replyLost: 'A reply was damaged while it waited to be sent. Read it in the DSH web page.',
  fileLost: (name: string) =>
    `The file “${excerptOf(name)}” may not have reached you. If it is missing, ask for it again.`,

  noAnswer: 'The agent finished without a written reply.',
  tooLong: 'The reply is too long for a chat. Read the rest in the DSH web page.',
  cutShort: "The reply reached the model's length limit. Ask the agent to continue.",
  stoppedInPage: 'The task was stopped in the DSH web page.',
  blocked: 'DSH did not let the task go on. See the session in the DSH web page.',
  error: (reason: string) =>
    `The task failed (${excerptOf(reason, REASON_LENGTH)}). To run it again, send /retry`,

  backgroundInterrupted: 'A scheduled or background task was interrupted, and is not run again.',
  backgroundError: (reason: string) =>
    `A scheduled or background task failed (${excerptOf(reason, REASON_LENGTH)}).`,
  backgroundDropped:
    'Some scheduled or background results were not sent, because too many messages are waiting. Read them in the DSH web page.',
} as const;

function sentenceOf(reason: string): string {
  return excerptOf(reason, REASON_LENGTH)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/(?<![.…])$/, '.');
}

function listOf(lines: readonly string[]): string {
  let length = 0;
  const shown = lines.filter((line) => (length += line.length + 1) <= LIST_LENGTH);
  return [...shown, ...(shown.length < lines.length ? [`and ${lines.length - shown.length} more`] : [])].join(
    '\n',
  );
}

/** Enough of a text to recognise it, on one line and without secrets. */
export function excerptOf(text: string, length = EXCERPT_LENGTH): string {
  return clippedLine(scrub(HEAD.exec(text)?.[0] ?? ''), length);
}
