/** Tells which risk a shell command runs, if any. Only the class comes out. */
import { MAX_COMMAND_LENGTH, type Invocation } from './invocations.ts';
import type { Risk } from './summary.ts';

const GIT = String.raw`^git(?:\.exe)?(?: -[Cc] \S+| --\S+)*`;
const OF_GIT: readonly (readonly [Risk, RegExp])[] = [
  // `--force-with-lease` is the safe form, and is left alone.
  [
    'force-push',
    new RegExp(String.raw`${GIT} push(?!.* --dry-run)(?: \S+)*? (?:--force|-[uq]?f[uq]?|\+\S+)(?![^ )])`),
  ],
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
const RUNS_ITS_INPUT =
  /^(?:(?:ba|z|da)?sh(?: -[eux]+)?(?: -s\b.*)?|python3?|node|iex|invoke-expression)(?: -)?\)?$/i;
const SHELL = String.raw`(?:(?:ba|z)?sh(?: -c)?|eval|source) `;
const RUNS_SUBSTITUTION = new RegExp(String.raw`^${SHELL}(?:_|[$<]\()`);
const RUNS_SUBSTITUTED_DOWNLOAD = new RegExp(String.raw`\b${SHELL}["']?[$<]\( ?(?:curl|wget) `);

const AHEAD = String.raw`[\w+/~-]{0,60}`;
const NOT_MADE_UP = `(?!${AHEAD}(?:test|dummy|fake|mock|example|EXAMPLE|sample|invalid|placeholder|your|YOUR|xxxx|XXXX))`;
/** An issued token has a capital or a digit, which a name such as `github_pat_validation_helper` lacks. */
const TOKEN = new RegExp(
  String.raw`\b(?:(?:gh[pousr]_|github_pat_|glpat-|sk-(?:ant|proj)-|[sr]k_live_|xox[bpas]-)${NOT_MADE_UP}(?=${AHEAD}[A-Z\d])[\w-]{16}|(?:sk-|npm_)${NOT_MADE_UP}[A-Za-z\d]{32}|AKIA${NOT_MADE_UP}[A-Z\d]{16}\b)`,
);
/** Random text has letters between digits. `$TOKEN`, `password1234` and `load_key_v2` give nothing away. */
const LITERAL = String.raw`(?=${AHEAD}\d[a-z]{1,20}\d)${NOT_MADE_UP}[\w+][\w+/~-]{11}`;
/** A token that marks a place in a listing grants nothing. */
const SECRET_NAME =
  'token(?<!(?:page|next|starting|continuation|sync)[_-]?token)|secret(?:_key)?|password|api[_-]?key|access_key';
const NAMED_SECRET = new RegExp(
  String.raw`(?:(?:${SECRET_NAME})=["']?|--(?:token|password) |bearer |authorization: token |x-api-key: ?)${LITERAL}|://[\w.-]{1,40}:${LITERAL}[\w+.~-]{0,80}@`,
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
  const startsShell = invocations.some(({ text }) => RUNS_SUBSTITUTION.test(text));
  return startsShell && RUNS_SUBSTITUTED_DOWNLOAD.test(line) ? 'piped-download' : null;
}
