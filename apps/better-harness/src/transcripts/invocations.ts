/** Splits a shell command into the programs that it starts. Every pattern here runs in linear time. */

export interface Invocation {
  /** The program, without its folder or launcher, and the first of its unquoted arguments. */
  readonly text: string;
  /** What joins it to the next one, such as `|` or `&&`. Empty for the last. */
  readonly then: string;
}

/** These bound the work on a pasted file. */
export const MAX_COMMAND_LENGTH = 32_000;
const MAX_INVOCATION_LENGTH = 400;

const WRAPPER =
  /^(?:(?:\S*\/)?(?:ba|z)?sh -l?c|(?:pwsh|powershell)(?:\.exe)?(?: -No\w+)* -Command) (['"])(?!\$\()(.*)\1$/s;
const LINE_CONTINUATION = /\\\r?\n/g;
/**
 * Escapes, quoted text, comments and here-documents: a program that is named in one is not run.
 * A quote in the message of `-m "$(cat <<EOF …)"` does not end it.
 */
const INERT =
  /\\[^\w.]|'[^']*'?|"\$\(cat <<-? *['"]?(\w+).*?(?:\n[ \t]*\1\s*\)[^"]*"?|$)|"(?:\\.|[^"\\])*"?|(?<=^|\s)#[^\n]*|<<<|<<-? *['"]?(\w+).*?(?:\n[ \t]*\2(?=\r?\n)|$)/gs;
const MARKS: Readonly<Record<string, string>> = { '"': '_', "'": '_', '<': ' _' };
/** Output that is merged or thrown away. A `>` that is left writes a file. */
const IDLE_REDIRECTION = /\d?>&\d|[\d&]?> ?\/dev\/null/g;
const SEPARATOR = /(&&|\|\||[;|\n]|&(?!>))/;
/** What may stand before the program: variables, launchers and its folder. */
const PREAMBLE =
  /^(?:[({] ?|\w+=\S* |(?:if|then|else|do|env|cross-env|time|nice|xvfb-run|sudo|npx|bunx|uvx|cmd \/c|timeout(?: -k \S+)? \S+|(?:\S*[\\/])?py(?:thon[\d.]*)?(?:\.exe)? -m|(?:pnpm|npm|yarn|bundle) exec|(?:uv|poetry|pdm|pipenv|coverage) run)(?: --(?:with|extra|group|python|package|project) \S+| -\S+)* )*(?:\S*[\\/])?/;

export function invocationsOf(command: string): Invocation[] {
  const head = command.slice(0, MAX_COMMAND_LENGTH).trim();
  const bare = (WRAPPER.exec(head)?.[2] ?? head)
    .replace(LINE_CONTINUATION, ' ')
    // A mark stays in place of quoted text, so that `-C "my shop" push` keeps its shape,
    // and of a here-document, so that `python - <<EOF` is seen to have a script.
    .replace(INERT, (inert) => MARKS[inert.charAt(0)] ?? '')
    .replace(IDLE_REDIRECTION, '');
  // Commands are at the even places, and the separators between them at the odd ones.
  const parts = bare.trim().replace(/;$/, '').split(SEPARATOR);
  const invocations: Invocation[] = [];
  for (let place = 0; place < parts.length; place += 2) {
    const words = parts[place]?.trim().slice(0, MAX_INVOCATION_LENGTH).replace(/\s+/g, ' ');
    if (words) invocations.push({ text: words.replace(PREAMBLE, ''), then: parts[place + 1] ?? '' });
  }
  return invocations;
}
