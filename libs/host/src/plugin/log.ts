/** The host's logger behind the scrubber. It takes text only, so no error object reaches a log. */
import type { Context } from '@deepseek-ai/cordis';
import { safeMessage, scrub } from '@dsh-tack/credentials';

export interface Log {
  info(message: string): void;
  warn(message: string, error?: unknown): void;
}

export function createLog(ctx: Context): Log {
  // '%s' keeps a percent sign in the text from being read as a format.
  return {
    info: (message) => ctx.logger.info('%s', scrub(message)),
    warn: (message, error) =>
      ctx.logger.warn('%s', scrub(error === undefined ? message : `${message}: ${safeMessage(error)}`)),
  };
}
