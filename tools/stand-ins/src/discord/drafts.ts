/** What Discord's documentation asks of a message from a bot, beyond its schema. */
import type { Bot } from './bot.ts';
import type { Button } from './model.ts';
import { invalidBody } from './refusal.ts';

export interface Draft {
  readonly content?: string;
  readonly flags?: number;
  readonly nonce?: string;
  readonly enforce_nonce?: boolean;
  readonly allowed_mentions?: { readonly parse?: readonly string[] };
  readonly components?: readonly { readonly components: readonly Button[] }[];
}

export const FLAGS = { suppressEmbeds: 1 << 2, ephemeral: 1 << 6, silent: 1 << 12 };

const MENTIONS = { everyone: /@everyone|@here/g, users: /<@!?\d+>/g, roles: /<@&\d+>/g };

/** Refuses a draft that breaks a limit, and records whom it pings and what it unfurls. */
export function inspect(bot: Bot, draft: Draft, allowedFlags: number): void {
  const { content = '', flags = 0, nonce = '', allowed_mentions: allowed } = draft;
  const rows = rowsOf(draft);
  const buttons = rows.flat();
  const rules: [boolean, string][] = [
    [content.length <= 2000, 'content must be 2000 or fewer in length'],
    [content.isWellFormed(), 'content holds half a surrogate pair'],
    [(flags & ~allowedFlags) === 0, 'these flags cannot be set here'],
    [nonce.length <= 25, 'nonce must be 25 or fewer in length'],
    [rows.length <= 5 && rows.every(({ length }) => length >= 1 && length <= 5), 'at most 5 rows of 5'],
    [buttons.every(({ label }) => label.trim() !== '' && label.length <= 80), 'a label is 1 to 80 long'],
    [buttons.every(({ custom_id: id }) => id.length <= 100), 'a custom_id is at most 100 long'],
    [new Set(buttons.map(({ custom_id: id }) => id)).size === buttons.length, 'a custom_id is repeated'],
  ];
  for (const [holds, why] of rules) if (!holds) throw invalidBody(why);

  for (const [kind, pattern] of Object.entries(MENTIONS)) {
    if (!allowed || allowed.parse?.includes(kind)) bot.pings.push(...(content.match(pattern) ?? []));
  }
  if ((flags & FLAGS.suppressEmbeds) === 0) bot.unfurls.push(...(content.match(/https?:\/\/\S+/g) ?? []));
}

export function rowsOf({ components = [] }: Draft): (readonly Button[])[] {
  return components.map((row) => row.components);
}
