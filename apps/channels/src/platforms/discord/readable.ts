/** Discord's markup for mentions, emoji and times, as the words that the sender saw. */
import type { APIUser } from 'discord.js';
import type { Directory } from './directory.ts';

/** Code and escapes come first, so that what they hold stays as it is. */
const MARKUP = /```[^]*?```|``[^]+?``|`[^`]+`|\\<|<(@!?|@&|#|a?:(?=\w+:)|t:|\/)([^<>\n]{1,120})>/g;

const LEADING = /^\s*<@[!&]?(\d+)>[\s,:，：]*/;
const TRAILING = /<@[!&]?(\d+)>\s*$/;

/** Takes away the mention that calls the bot, so that "@bot /stop" is a command. Inside a sentence it is a word. */
export function withoutAddress(content: string, { botId, roles }: Directory): string {
  const drop = (mention: string, id: string): string =>
    id === botId || roles.get(id)?.isOurs ? '' : mention;
  return content.replace(LEADING, drop).replace(TRAILING, drop).trimEnd();
}

export function readable(content: string, mentioned: readonly APIUser[], directory: Directory): string {
  return content.replace(
    MARKUP,
    (markup, kind: string | undefined, value: string) => wordFor(kind, value, mentioned, directory) ?? markup,
  );
}

function wordFor(
  kind: string | undefined,
  value: string,
  mentioned: readonly APIUser[],
  { places, roles }: Directory,
): string | undefined {
  switch (kind) {
    case '@':
    case '@!': {
      const user = mentioned.find(({ id }) => id === value);
      return prefixed('@', user?.global_name ?? user?.username);
    }
    case '@&':
      return prefixed('@', roles.get(value)?.name);
    case '#':
      return prefixed('#', places.get(value)?.name);
    case ':':
    case 'a:':
      return prefixed(':', /^(\w+:)\d+$/.exec(value)?.[1]);
    case '/':
      return prefixed('/', /^(.+):\d{17,20}$/.exec(value)?.[1]);
    case 't:': {
      const seconds = /^(-?\d{1,12})(?::[a-z])?$/i.exec(value)?.[1];
      return seconds && new Date(Number(seconds) * 1000).toISOString().replace('.000', '');
    }
    default:
      return undefined;
  }
}

function prefixed(sign: string, name: string | undefined): string | undefined {
  return name ? sign + name : undefined;
}
