/** Reduces a shell command to the check it runs, if any, in a fixed vocabulary. None of its text is kept. */
import { invocationsOf, MAX_COMMAND_LENGTH, type Invocation } from './invocations.ts';

export const CHECK_KINDS = ['test', 'lint', 'typecheck', 'build'] as const;

export interface Check {
  readonly kind: (typeof CHECK_KINDS)[number];
  /** Something follows that replaces the check's exit code, as in `npm test | tail`. */
  readonly masked: boolean;
}

const RUNNERS =
  'npm|pnpm|yarn|bun|deno|nx|turbo|make|just|task|rake|composer|cargo|go|dotnet|swift|mix|sbt|bazel|dart|flutter|zig|stack|cabal|hatch|mvnw?|gradlew?';
const FLAGS = String.raw`(?: (?:--filter|--workspace|--prefix|--dir|--cwd|-pl|-[CFw]) [^-\s]\S*| -\S+)*`;
/** As in `gradle :app:test` and `nx run shop:test`. */
const MODULE = String.raw`(?::(?:[\w-]+:)*|(?<=nx run )[\w@/-]+:)?`;
/** What stands before the name of a task, such as `pnpm --filter shop run`. */
const RUNNER = String.raw`(?:${RUNNERS})(?:\.bat|\.cmd|\.exe)?${FLAGS}(?: (?:run(?:-script|-many)?|affected|task|clean)${FLAGS})? ${MODULE}`;

const PROGRAMS: readonly (readonly [Check['kind'], RegExp])[] = [
  [
    'test',
    program(
      'tests?|nextest|verify|spec|e2e',
      String.raw`jest|vitest|mocha|pytest|unittest|tox|nox|rspec|phpunit|pest|ctest|node --test|npm t|cypress run|(?:playwright|rails|artisan|ng|python3? manage\.py) test|(?:(?:ba)?sh (?:\S*/)?)?(?:run[-_])?tests?\.sh`,
    ),
  ],
  ['typecheck', program('type-?check|check-types', 'tsc|vue-tsc|mypy|pyright|cargo check')],
  [
    'lint',
    program(
      'lint|clippy|vet|check|analyze',
      'eslint|oxlint|stylelint|ruff check|flake8|pylint|rubocop|phpstan|swiftlint|golangci-lint|shellcheck|pre-commit run|prettier --check|biome (?:check|lint)',
    ),
  ],
  [
    'build',
    program(
      'build|compile|assemble',
      'vite build|next build|cmake --build|xcodebuild|mvnw? package|make(?: -j ?[0-9]*)?$',
    ),
  ],
];

export function checkKindOf({ text }: Invocation): Check['kind'] | null {
  return PROGRAMS.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}

/** Of several checks in one command, the last. */
export function checkIn(command: string, invocations = invocationsOf(command)): Check | null {
  let masked = command.length > MAX_COMMAND_LENGTH;
  for (const invocation of invocations.toReversed()) {
    masked ||= invocation.then !== '&&' && invocation.then !== '';
    const kind = checkKindOf(invocation);
    if (kind !== null) return { kind, masked };
  }
  return null;
}

function program(tasks: string, tools: string): RegExp {
  return new RegExp(`^(?:${RUNNER}(?:${tasks})|(?:(?:pnpm|yarn) )?(?:${tools}))(?:$|[ :)>&])`);
}
