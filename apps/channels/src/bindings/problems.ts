/** Why a binding is not working, and what to do about it. The page shares these words. */

export const PROBLEMS = {
  unsupported: 'This platform is not supported by this version. Only Telegram bindings can start.',
  'no-storage': 'This DSH profile has no storage, so bindings stay off. Use the web profile.',
  'unknown-setting': 'This binding has a setting that is not known. Correct its spelling or remove it.',
  'no-token': 'There is no bot token. Set one on the Channels page, or under the name in credentialRef.',
  'bad-token': 'The bot token is not valid. Copy it again from @BotFather.',
  'bad-owner': 'An owner is not a numeric user id. Give the id, since a user name can change hands.',
  'bad-workspace': 'The workspace is not a folder on this machine. Give its full path.',
  'bad-model': 'DSH does not offer this model. Choose another, or sign in to its provider.',
  'bad-preset': 'DSH has no such permission preset. Choose another.',
  'account-in-use': 'Another binding already uses this bot. Stop that one, or use another bot.',
  'account-changed': 'The token now belongs to another bot. Switching to it.',
  'other-consumer': "Another program or a webhook takes this bot's messages. Stop it, or use another bot.",
  reconnecting: 'The platform is not answering. Reconnecting; check your network if this lasts.',
  'not-saved': 'DSH could not save to its storage, so no message is taken. Check the disk.',
  failed: 'The binding failed. It starts again by itself.',
} as const;

export interface Problem {
  readonly code: keyof typeof PROBLEMS;
  /** The value at fault or the platform's own words, without secrets. */
  readonly detail: string;
}

export class BindingError extends Error {
  override readonly name = 'BindingError';
  readonly problem: Problem;
  /** How long the platform asked us to wait. */
  readonly retryAfterMs: number;

  constructor(code: Problem['code'], detail = '', retryAfterMs = 0) {
    super(detail === '' ? PROBLEMS[code] : `${PROBLEMS[code]} (${detail})`);
    this.problem = { code, detail };
    this.retryAfterMs = retryAfterMs;
  }
}
