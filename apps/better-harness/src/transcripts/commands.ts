/** The fixed vocabulary of command classes. A class is always one of our words, never a piece of the command. */
import { invocationsOf, type Invocation } from './invocations.ts';

const words = (list: string): string[] => list.split(' ');
const each = (programs: string, verbs: string): string[] =>
  words(programs).flatMap((program) => words(verbs).map((verb) => `${program} ${verb}`));

const NODE_RUNNERS = 'npm pnpm yarn bun';

/** They only look, and a non-zero exit is often just their answer. */
const LOOKING = [
  ...words('cd pwd echo ls cat head tail wc grep rg diff which stat tree jq true sleep'),
  ...['test', 'command -v', 'lsof', 'pgrep', 'ps'],
  ...each('git', 'status diff log show blame grep ls-files rev-parse check-ignore'),
];
const CHECKING = [
  ...words('jest vitest mocha pytest unittest tox rspec phpunit ctest tsc mypy pyright'),
  ...words('eslint flake8 pylint rubocop golangci-lint shellcheck'),
  ...each(`${NODE_RUNNERS} make just`, 'test lint typecheck build'),
  ...each(NODE_RUNNERS, 'run').flatMap((run) =>
    words('test lint typecheck build').map((task) => `${run} ${task}`),
  ),
  ...each('cargo go dotnet swift gradle gradlew', 'test build'),
  ...each('mvn mvnw deno mix', 'test'),
  ...['cargo check', 'cargo clippy', 'go vet', 'ruff check'],
];
const OTHERS = [
  ...words(`${NODE_RUNNERS} deno node nx turbo python python3 pip pip3 uv poetry ruff prettier ruby bundle`),
  ...words('php composer java mvn mvnw gradle gradlew cargo go dotnet swift mix make just cmake gcc'),
  ...words('git gh docker kubectl terraform psql curl wget ssh sh bash pwsh'),
  ...words('rm mv cp mkdir touch chmod find sed awk sort xargs tar kill'),
  ...each(NODE_RUNNERS, 'run install add ci start publish'),
  ...each('git', 'add commit push pull fetch merge rebase reset restore checkout switch stash branch clean'),
  ...each('docker', 'build run compose'),
  ...each('pip pip3', 'install'),
];

/** A class that may stand for a whole command outranks one that may not. */
const RANKS = new Map(
  [LOOKING, CHECKING, OTHERS].flatMap((classes, rank) =>
    classes.map((name) => [name, { name, rank }] as const),
  ),
);
const UNKNOWN = { name: null, rank: 2 };

const LEADING_WORDS =
  /^([\w-]+)(?:\.exe|\.cmd|\.bat)?(?![^ )])(?: -C \S+| --no-pager)*( [\w-]+(?![^ )]))?( [\w-]+(?![^ )]))?/;
const WRITES_OR_RUNS = /[>`]|[$<]\(/;

export function commandClassOf(command: string): string | null {
  return classOf(invocationsOf(command));
}

/** The class of the part that does the most, so that `ls && rm -r x` never passes for `ls`. */
export function classOf(invocations: readonly Invocation[]): string | null {
  let chosen: { name: string | null; rank: number } = { name: null, rank: -1 };
  for (const { text } of invocations) {
    const [, first = '', second = '', third = ''] = LEADING_WORDS.exec(text) ?? [];
    const known = RANKS.get(first + second + third) ?? RANKS.get(first + second) ?? RANKS.get(first);
    const found = known === undefined || (known.rank === 0 && WRITES_OR_RUNS.test(text)) ? UNKNOWN : known;
    if (found.rank > chosen.rank || chosen.name === 'cd') chosen = found;
  }
  return chosen.name;
}

export const isCommandClass = (name: string): boolean => RANKS.has(name);

export const onlyLooks = (name: string): boolean => RANKS.get(name)?.rank === 0;

/** It looks, or runs one of the project's checks. */
export const isHarmless = (name: string): boolean => (RANKS.get(name) ?? UNKNOWN).rank < UNKNOWN.rank;
