/** Why a binding is not working, and what to do about it. The page shares these words. */

export const PROBLEMS = {
  unsupported: 'This platform is not known. Use telegram, discord, imessage or weixin.',
  'no-storage': 'This DSH profile has no storage, so bindings stay off. Use the web profile.',
  'unknown-setting': 'This binding has a setting that is not known. Correct its spelling or remove it.',
  'no-token': 'There is no token. Set one on the Channels page, or under the name in credentialRef.',
  'bad-token': 'The platform does not accept the token. Copy it again, or sign in again.',
  'bad-intents':
    'The bot may not read message content. Allow that in the developer portal, or turn messageContent off.',
  'bad-owner': "An owner is not one of this platform's user ids. Remove it, and pair from the chat.",
  'unquoted-id': 'A long id was read as a number, which changed its last digits. Put it in quotes.',
  'bad-cursor': 'startCursor is not a cursor of this platform. Correct it or remove it.',
  'no-grpc-url': "A token from your own apiBaseUrl is not sent to Photon's servers. Set grpcUrl as well.",
  'bad-workspace': 'The workspace is not a folder on this machine. Give its full path.',
  'bad-model': 'DSH does not offer this model. Choose another, or sign in to its provider.',
  'bad-preset': 'DSH has no such permission preset. Choose another.',
  'wrong-account': 'The token belongs to another account than accountId names. Correct one of the two.',
  'account-in-use': 'Another binding already uses this bot. Stop that one, or use another bot.',
  'home-in-use': 'Another DSH process runs the channels of this home. They move here when it stops.',
  'account-changed': 'The token now belongs to another bot. Switching to it.',
  'other-consumer': "Another program or a webhook takes this bot's messages. Stop it, or use another bot.",
  'rate-limited': 'The platform asks for a pause. The binding goes on by itself.',
  reconnecting: 'The platform is not answering. Reconnecting; check your network if this lasts.',
  'not-saved': 'DSH could not save to its storage, so no message is taken. Check the disk.',
  'unreadable-record':
    "This bot's stored record is damaged or from a later release, and is left untouched. Update the plugin, or quit DSH and delete the record from storages/dsh_channels.json.",
  'unreadable-reply':
    'The file of an unsent reply cannot be read, so this bot waits. Check the disk and the rights to the file, or delete it to give the reply up.',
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
  /** How long the platform asked us to wait. A new token or setting ends the wait early. */
  readonly retryAfterMs: number;

  constructor(code: Problem['code'], detail = '', retryAfterMs = 0) {
    super(detail === '' ? PROBLEMS[code] : `${PROBLEMS[code]} (${detail})`);
    this.problem = { code, detail };
    this.retryAfterMs = retryAfterMs;
  }
}
