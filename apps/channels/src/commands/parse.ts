/** The commands that a chat can give. Anything else, such as the path `/new/file.ts`, is a task. */

const NAMES = ['new', 'stop', 'status', 'model', 'retry', 'help', 'start'] as const;

/** Phones add a capital or a full stop, and Chinese keyboards a wide slash. */
const COMMAND = new RegExp(`^\\s*[/／](${NAMES.join('|')})(?:[.。!！]?\\s*$|\\s+)`, 'i');

export interface Command {
  readonly name: (typeof NAMES)[number];
  readonly rest: string;
}

export function commandIn(text: string): Command | undefined {
  const [prefix = '', written] = COMMAND.exec(text) ?? [];
  const name = NAMES.find((candidate) => candidate === written?.toLowerCase());
  return name && { name, rest: text.slice(prefix.length).trimEnd() };
}
