/** Checks all that can be checked of a question before anything is stored. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-commands';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { RouteError } from '@dsh-tack/host';
import { commandOf } from '../commands/names.ts';
import type { Question } from '../contract.ts';
import { limitsOf, sortFiles, type SortedFiles } from './attachments.ts';

export type CheckedQuestion = Question & SortedFiles & { readonly quote: string };

export function checkQuestion(ctx: Context, question: Question): CheckedQuestion {
  const limits = limitsOf(ctx);
  const { attachments = [] } = question;
  const text = sendable(question.text);
  const quote = sendable(question.quote ?? '');
  if (text + quote === '' && attachments.length === 0) {
    throw new RouteError('empty', 'The question is empty. Type one, then send it.');
  }
  if (text.length + quote.length > limits.maxQuestionLength) {
    const message = `The question is over ${limits.maxQuestionLength} characters. Shorten it, or save it as a file and name the file.`;
    throw new RouteError('too-large', message, 413);
  }
  if (commandOf(text) ?? isHostCommand(ctx, question)) {
    const message =
      "This is a command, which a side chat does not pass to its model. Use the chat's own controls, or run it in the main session.";
    throw new RouteError('is-command', message);
  }
  return { ...question, text, quote, ...sortFiles(attachments, limits) };
}

/** Half of a character would stay in the history, and providers refuse every request that holds one. */
function sendable(text: string): string {
  return text.trim() === '' ? '' : text.toWellFormed();
}

/** Given `/permission …` as words, a model might say that it had done it. */
function isHostCommand(ctx: Context, { mainId, text }: Question): boolean {
  const typed = /^\s*\/(\S+)/.exec(text)?.[1];
  const main = typed === undefined ? undefined : ctx.get('agents')?.get(mainId as SessionId);
  return main !== undefined && (ctx.get('commands')?.list(main) ?? []).some(({ name }) => name === typed);
}
