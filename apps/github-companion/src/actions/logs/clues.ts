/** How test runners, compilers and linters say that something failed, and which of their lines say nothing. */

export interface Clue {
  readonly pattern: RegExp;
  /** How many of the lines on either side belong to it, at most. */
  readonly before: number;
  readonly after: number;
  /** The last line without indentation names its file. */
  readonly isUnderFile?: true;
}

function clue(before: number, after: number, ...patterns: RegExp[]): Clue {
  return { before, after, pattern: new RegExp(patterns.map(({ source }) => source).join('|')) };
}

/** Each is matched against a line without its indentation. */
const CLUES: readonly Clue[] = [
  // A report's heading: Jest, Vitest, Node, Mocha and RSpec, pytest, unittest, Cargo, a Go panic, dotnet.
  clue(
    0,
    18,
    /^● (?!Console$)/,
    /^FAIL {1,2}\S+ [>[]/,
    /^✖ .*ms\)$|^not ok \d/,
    /^\d{1,4}\) \S/,
    /^(?:FAIL|ERROR): \w+ \(/,
    /^---- \S+ stdout ----|^thread '.*panicked at/,
    /^panic: |^fatal error: |^WARNING: DATA RACE/,
    /^Failed \S+ \[/,
  ),
  // Go prints a test's messages before this line when it is verbose, and after it otherwise.
  clue(12, 10, /^--- FAIL: /),
  // pytest's explanation, under the line that raised it.
  clue(3, 2, /^E {3}/),
  // Compilers that draw the place: rustc and Clippy, GCC, Clang, javac, Swift, mypy.
  clue(0, 10, /^error(?:\[E\d+\])?: /, /^\S+(?<!_test\.go):\d+(?::\d+)?: (?:fatal )?error\b/),
  // One line a fault: tsc and MSBuild, Kotlin, Go and Ruff, a linker.
  clue(
    0,
    3,
    /\berror [A-Z]{2,6}\d{3,5}:/,
    /^e: \S/,
    /^\S+\.(?:go|pyi?):\d+:\d+: /,
    /undefined reference to /,
  ),
  // ESLint.
  { ...clue(0, 0, /^\d+:\d+ +error /), isUnderFile: true },
  // Gradle and Maven.
  clue(
    0,
    5,
    /^\* What went wrong:/,
    /^(?=.* FAILED$)\S.* > /,
    /^\[ERROR\] .*(?:<<<|:\[?\d+|Failed to execute)/,
  ),
  // Names and totals of what failed.
  clue(
    0,
    0,
    /^FAIL\s+\S|^(?:FAILED|ERROR) \S+(?:::|\.py)|^_{3,} .+ _{3,}$/,
    /^> Task \S+ FAILED|^test result: FAILED|^Tests:? .*\b[1-9]\d* failed|^\d+ failing$/,
  ),
];

/** Passing tests print these words too, so they count only where nothing clearer is found. */
export const HINT = clue(
  4,
  4,
  /[a-z](?:Error|Exception)\b|ERR[!_]/,
  /(?<![\w/-])(?:[Ee]rror|ERROR|Exception|[Ff]atal|FATAL|[Ff]ail(?:ed|ure)|FAIL(?:ED|URE))(?![\w/-])/,
  /\b(?:[Dd]enied|[Nn]ot [Ff]ound|[Tt]imed out|Killed|Segmentation fault|No such file)\b/,
);

/** Something that went well, or the start of something else. No passage runs over one. */
export const BOUNDARY =
  /^(?:[✓✔√ℹ] |PASS\b|ok\s|--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE|NAME)|test .* \.\.\. ok$|Compiling |> Task \S+(?: [A-Z-]+(?<!FAILED))?$|\* Try:|console\.\w+$|● Console$)|\bPASSED\b/;

/** Blank lines, the runner's own marks, and stack frames of runtimes and libraries. */
export const NOISE =
  /^(?:$|##\[(?:endgroup|debug)\]|(?:at|❯) .*(?:node_modules|node:|\/rustc\/|<anonymous>\)$)|at (?:java|jdk|sun|org\.(?:junit|gradle))\.|\d+: +(?:core|std|__rustc|<fn))/;

/** What Docker puts before each line of a build's output. */
export const PREFIX = /^#\d+ \d+\.\d+ /;

export function clueIn(text: string): Clue | undefined {
  return CLUES.find(({ pattern }) => pattern.test(text));
}
