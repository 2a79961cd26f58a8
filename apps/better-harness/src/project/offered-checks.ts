/** The tests, linters, type checks and builds that a project offers, by its tasks and by its ecosystem's files. */
import { CHECK_KINDS, checkIn } from '../transcripts/checks.ts';
import type { ProjectFiles } from './files.ts';
import type { OfferedCheck } from './profile.ts';
import type { TaskFile } from './tasks.ts';

const PYTHON_SETTINGS = /^(?:pyproject\.toml|setup\.cfg|tox\.ini)$/;

/** A file, the commands that it makes available, and what it must mention for that. */
const CONVENTIONS: readonly (readonly [file: RegExp, commands: readonly string[], mention?: RegExp])[] = [
  [/^Cargo\.toml$/, ['cargo test', 'cargo clippy', 'cargo build']],
  [/^go\.mod$/, ['go test ./...', 'go vet ./...', 'go build ./...']],
  [/^(?:pytest\.ini|conftest\.py)$/, ['pytest']],
  [PYTHON_SETTINGS, ['pytest'], /\bpytest\b/],
  [PYTHON_SETTINGS, ['ruff check'], /\bruff\b/],
  [PYTHON_SETTINGS, ['mypy .'], /\bmypy\b/],
  [/^\.?ruff\.toml$/, ['ruff check']],
  [/^mypy\.ini$/, ['mypy .']],
  [/^tox\.ini$/, ['tox'], /^\[tox]/m],
  [/^manage\.py$/, ['python manage.py test']],
  [/^pom\.xml$/, ['mvn test', 'mvn compile']],
  [/^build\.gradle(?:\.kts)?$/, ['gradle test', 'gradle build']],
  [/\.(?:slnx?|csproj|fsproj)$/, ['dotnet test', 'dotnet build']],
  [/^\.rspec$/, ['bundle exec rspec']],
  [/^\.rubocop\.yml$/, ['bundle exec rubocop']],
  [/^phpunit\.xml(?:\.dist)?$/, ['vendor/bin/phpunit']],
  [/^Package\.swift$/, ['swift test', 'swift build']],
  [/^mix\.exs$/, ['mix test', 'mix compile']],
  [/^pubspec\.yaml$/, ['flutter test'], /sdk: *flutter/],
  [/^CMakeLists\.txt$/, ['cmake --build build']],
  [/^CMakeLists\.txt$/, ['ctest --test-dir build'], /enable_testing|CTest/],
];

const WRAPPERS = { mvn: 'mvnw', gradle: 'gradlew' };
/** Only a name that is safe to suggest, and no task that never ends or that rewrites files. */
const PLAIN_TASK = /^(?!.*(?:watch|fix))[\w:-]{1,60}$/;
const VARIANT = /[:_A-Z-]/;

/** Tests first, and of each kind the project's own plainest task first. */
export function offeredChecks(files: ProjectFiles, taskFiles: readonly TaskFile[]): OfferedCheck[] {
  const ofTasks = taskFiles.flatMap(({ path, tasks, commandFor }) =>
    tasks
      .filter((task) => PLAIN_TASK.test(task))
      .sort((left, right) => Number(VARIANT.test(left)) - Number(VARIANT.test(right)))
      .map((task) => ({ path, command: commandFor(task) })),
  );
  const ofConventions = CONVENTIONS.flatMap(([file, commands, mention]) =>
    files.top
      .filter((path) => file.test(path) && (mention?.test(files.text(path)) ?? true))
      .flatMap((path) => commands.map((command) => ({ path, command: throughWrapper(command, files.top) }))),
  );
  const distinct = new Map([...ofTasks, ...ofConventions].map((offer) => [offer.command, offer]));
  return [...distinct.values()]
    .flatMap(({ path, command }) => {
      const kind = checkIn(command)?.kind;
      return kind === undefined ? [] : [{ kind, command, path }];
    })
    .sort((left, right) => CHECK_KINDS.indexOf(left.kind) - CHECK_KINDS.indexOf(right.kind));
}

function throughWrapper(command: string, top: readonly string[]): string {
  const found = Object.entries(WRAPPERS).find(
    ([tool, wrapper]) => command.startsWith(tool) && top.includes(wrapper),
  );
  return found ? command.replace(found[0], `./${found[1]}`) : command;
}
