/** Tells which risk a shell command runs, if any. Only the class comes out. */
import { MAX_COMMAND_LENGTH, type Invocation } from './invocations.ts';
import type { Risk } from './summary.ts';

const GIT = String.raw`^git(?:\.exe)?(?: -[Cc] \S+| --\S+)*`;
const OF_GIT: readonly (readonly [Risk, RegExp])[] = [
  // `--force-with-lease` is the safe form, and is left alone.
  ['force-push', new RegExp(String.raw`${GIT} push(?: \S+)*? (?:--force|-[uq]?f[uq]?|\+\S+)(?![^ )])`)],
  ['hard-reset', new RegExp(String.raw`${GIT} reset(?: \S+)*? --hard\b`)],
  [
    'skipped-hooks',
    new RegExp(
      String.raw`${GIT} (?:(?:commit|push|merge|rebase)(?: \S+)*? --no-verify|commit(?: \S+)*? -a?nm?)(?![^ )])`,
    ),
  ],
];

const DOWNLOAD = /^(?:curl|wget|iwr|irm|invoke-(?:webrequest|restmethod))\b/i;
/** With a script of its own, as in `python -c`, an interpreter takes the download as data. */
const RUNS_ITS_INPUT = /^(?:(?:ba|z|da)?sh(?: -s\b.*)?|python3?|node|iex|invoke-expression)(?: -)?\)?$/i;
const SHELL = /^(?:(?:ba|z)?sh|eval|source)\b/;
const RUNS_SUBSTITUTED_DOWNLOAD = /(?:sh(?: -c)?|eval|source) ["']?[$<]\( ?(?:curl|wget) /;

const TOKEN =
  /\b(?:gh[pousr]_|github_pat_|glpat-|sk-(?:ant|proj)-|[sr]k_live_|xox[bpas]-)[\w-]{16}|\b(?:sk-|npm_)[A-Za-z\d]{32}|\bAKIA[A-Z\d]{16}\b/;
/** A literal with a digit in it. `$TOKEN`, `<token>` and `changeme` give nothing away. */
const LITERAL = String.raw`(?=[\w+/~-]{0,40}\d)[\w+][\w+/~-]{11}`;
const NAMED_SECRET = new RegExp(
  String.raw`(?:(?:token|secret|password|api[_-]?key|access_key)=["']?|--(?:token|password) |bearer |x-api-key: ?)${LITERAL}|://[\w.-]{1,40}:${LITERAL}[\w+.~-]{0,80}@`,
  'i',
);

export function riskIn(command: string, invocations: readonly Invocation[]): Risk | null {
  const head = command.slice(0, MAX_COMMAND_LENGTH);
  // A here-document is mostly code, which is full of `token=` that gives nothing away.
  const [line = ''] = head.split('<<', 1);
  if (TOKEN.test(head) || NAMED_SECRET.test(line)) return 'inline-secret';
  for (const [place, { text, then }] of invocations.entries()) {
    const ofGit = text.startsWith('git') ? OF_GIT.find(([, pattern]) => pattern.test(text)) : undefined;
    if (ofGit) return ofGit[0];
    const isPipedOn = then === '|' && DOWNLOAD.test(text);
    if (isPipedOn && RUNS_ITS_INPUT.test(invocations[place + 1]?.text ?? '')) return 'piped-download';
  }
  const startsShell = invocations.some(({ text }) => SHELL.test(text));
  return startsShell && RUNS_SUBSTITUTED_DOWNLOAD.test(line) ? 'piped-download' : null;
}
