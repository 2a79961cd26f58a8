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
const FLAGS = String.raw`(?: (?:--filter|--workspace|--prefix|--dir|--cwd|workspace|-pl|-[CFwj]) [^-+\s]\S*| [-+]\S+)*`;
/** As in `gradle :app:test` and `nx run shop:test`. */
const MODULE = String.raw`(?::(?:[\w-]+:)*|(?<=nx run )[\w@/-]+:|--targets?=)?`;
/** What stands before the name of a task, such as `pnpm --filter shop run`. */
const RUNNER = String.raw`(?:${RUNNERS})(?:\.bat|\.cmd|\.exe)?${FLAGS}(?: (?:run(?:-script|-many)?|affected|task|clean)${FLAGS})? ${MODULE}`;

/** As in `test-unit` and `testDebugUnitTest`. */
const VARIANT = String.raw`(?:[-_A-Z][\w-]*)?`;
const NODE = String.raw`(?:node|tsx)(?: --(?:import|require|loader) [^-\s]\S*| -\S+)*`;
/** A script, run by itself or by its interpreter. */
const SCRIPT = String.raw`(?:(?:${NODE}|python[\d.]*|php|(?:ba)?sh) (?:\S*/)?)?`;
const IN_CONTAINER =
  /^docker(?:[ -]compose)?(?: -f \S+)* (?:exec|run)(?: -[epuvw] [^-\s]\S*| -\S+)* [^-\s]\S* (?!docker)/;
const CHECKS_NOTHING = / --(?:version|help|init)(?![^ )])/;

const PROGRAMS: readonly (readonly [Check['kind'], RegExp])[] = [
  [
    'test',
    program(
      `tests?${VARIANT}|nextest|verify|spec|e2e|unit`,
      String.raw`jest|vitest|mocha|pytest|unittest|tox|nox|rspec|ctest|${NODE} --test|npm t|cypress run|(?:playwright|rails|ng) test|${SCRIPT}(?:(?:artisan|manage\.py) test|phpunit|pest|jest\.js|(?:run[-_])?tests?\.(?:sh|py|[cm]?js)|test_\w+\.py|[\w.-]+[._](?:test|spec)\.(?:py|[cm]?[jt]s))`,
    ),
  ],
  ['typecheck', program('type-?check|check-types|tsc', 'tsc|vue-tsc|mypy|pyright|cargo check')],
  [
    'lint',
    program(
      `lint${VARIANT}|clippy|vet|check|analyze|(?:format|fmt)[:-]check`,
      String.raw`eslint|oxlint|stylelint|ruff check|flake8|pylint|rubocop|phpstan|swiftlint|golangci-lint|shellcheck|pre-commit run|(?:prettier|black|ruff format|cargo fmt)(?: \S+)*? --check|biome (?:check|lint)|terraform validate|${SCRIPT}(?:lint|check)\.sh`,
    ),
  ],
  [
    'build',
    program(
      `(?:build|compile|assemble)${VARIANT}`,
      `vite build|next build|cmake --build|xcodebuild|ninja|py_compile|node --check|mvnw?${FLAGS}(?: clean)? (?:package|install)|make(?: -j ?[0-9]*)?(?: all)?$`,
    ),
  ],
];

export function checkKindOf({ text }: Invocation): Check['kind'] | null {
  const container = IN_CONTAINER.exec(text)?.[0];
  const run = container === undefined ? text : (invocationsOf(text.slice(container.length))[0]?.text ?? '');
  const kind = PROGRAMS.find(([, pattern]) => pattern.test(run))?.[0];
  return kind === undefined || CHECKS_NOTHING.test(run) ? null : kind;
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
  return new RegExp(`^(?:(?:pnpm|yarn) )?(?:${RUNNER}(?:${tasks})|${tools})(?:$|[ :)>&])`);
}
