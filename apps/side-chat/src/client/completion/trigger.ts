/** Finds what is being completed, in the text before the caret. */

export interface Trigger {
  readonly trigger: '@' | '/';
  readonly query: string;
  /** Where the trigger stands in the text. */
  readonly start: number;
}

const MAX_QUERY_LENGTH = 500;
const COMMAND = /^\s*\/([^\s/]*)$/;
/** Not inside an address such as `me@example.com`. An open quote lets a path hold spaces. */
const MENTION = /(?<![\w.@/-])@(?:"([^"\n]*)|(?!\[)([^\s"]*))$/;

export function triggerOf(before: string): Trigger | undefined {
  const end = before.slice(-MAX_QUERY_LENGTH);
  const command = end === before ? COMMAND.exec(before)?.[1] : undefined;
  if (command !== undefined) return { trigger: '/', query: command, start: before.indexOf('/') };
  const [whole, quoted, bare] = MENTION.exec(end) ?? [];
  if (whole === undefined) return undefined;
  return { trigger: '@', query: quoted ?? bare ?? '', start: before.length - whole.length };
}
