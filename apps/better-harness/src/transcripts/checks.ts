/** Reduces a shell command to the check it runs, if any, in a fixed vocabulary. None of its text is kept. */

export interface Check {
  readonly kind: 'test' | 'lint' | 'typecheck' | 'build';
  /** Something follows that replaces the check's exit code, as in `npm test | tail`. */
  readonly masked: boolean;
}

/** Only the start of a command is looked at, which bounds the work on a pasted file. */
const MAX_COMMAND_LENGTH = 4000;

const RUNNERS = 'npm|pnpm|yarn|bun|deno|nx|turbo|make|just|cargo|go|dotnet|swift|mix|mvnw?|gradlew?';
const FLAGS = String.raw`(?: (?:--filter|--workspace|--prefix|--dir|--cwd|-[CFw]) [^-\s]\S*| -\S+)*`;
/** What stands before the name of a task, such as `pnpm --filter shop run`. */
const RUNNER = String.raw`(?:${RUNNERS})(?:\.bat|\.cmd|\.exe)?${FLAGS}(?: run(?:-script)?${FLAGS})?`;

const PROGRAMS: readonly (readonly [Check['kind'], RegExp])[] = [
  [
    'test',
    program(
      'tests?|nextest',
      'jest|vitest|mocha|pytest|unittest|tox|rspec|phpunit|ctest|node --test|playwright test',
    ),
  ],
  [
    'lint',
    program(
      'lint|clippy|vet',
      'eslint|stylelint|ruff check|flake8|pylint|rubocop|golangci-lint|shellcheck|prettier --check|biome (?:check|lint)',
    ),
  ],
  ['typecheck', program('type-?check|check-types', 'tsc|vue-tsc|mypy|pyright|cargo check')],
  ['build', program('build|compile', 'vite build|next build|cmake --build')],
];

/** Escapes, quoted text, comments and here-documents: a check that is named in one is not run. */
const INERT =
  /\\[^\w.]|'[^']*'|"(?:\\.|[^"\\])*"|(?<=^|\s)#[^\n]*|<<-? *['"]?(\w+).*?(?:\n\s*\1(?=\r?\n)|$)/gs;
const REDIRECTION = /\d?>&\d|&>/g;
const SEPARATOR = /(&&|\|\||[;|&\n])/;
/** What may stand before the program: variables, launchers and its folder. */
const PREAMBLE =
  /^(?:\( ?|\w+=\S* |(?:env|time|sudo|npx|bunx|timeout \S+|python3? -m|(?:pnpm|npm|yarn|bundle) exec|(?:uv|poetry) run)(?: -\S+)* )*(?:\S*[\\/])?/;

/** Of several checks in one command, the last. */
export function checkIn(command: string): Check | null {
  const bare = command.slice(0, MAX_COMMAND_LENGTH).replace(INERT, '').replace(REDIRECTION, '>');
  // Commands are at the even places, and the separators between them at the odd ones.
  const parts = bare.trim().replace(/;$/, '').split(SEPARATOR);
  let masked = command.length > MAX_COMMAND_LENGTH;
  for (const [place, part] of [...parts.entries()].reverse()) {
    if (place % 2 === 1) {
      masked ||= part !== '&&';
      continue;
    }
    const invocation = part.trim().replace(/\s+/g, ' ').replace(PREAMBLE, '');
    const kind = PROGRAMS.find(([, pattern]) => pattern.test(invocation))?.[0];
    if (kind !== undefined) return { kind, masked };
  }
  return null;
}

function program(tasks: string, tools: string): RegExp {
  return new RegExp(`^(?:${RUNNER} (?:${tasks})|(?:(?:pnpm|yarn) )?(?:${tools}))(?:$|[ :)>])`);
}
