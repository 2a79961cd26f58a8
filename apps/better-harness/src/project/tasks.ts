/** The named tasks that a project defines for its task runners. */
import { parse as parseWithComments } from '../assets/formats/json.ts';
import { fieldsOf, type Fields } from '../transcripts/fields.ts';
import type { ProjectFiles } from './files.ts';

export interface TaskFile {
  readonly runner: string;
  readonly path: string;
  readonly tasks: readonly string[];
  readonly commandFor: (task: string) => string;
}

const LOCKFILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
/** What `npm init` writes for a project with no tests. */
const PLACEHOLDER = 'no test specified';
const MAKE_TARGETS = /^(\w[^\n:=#]*):(?!:?=)/gm;
const JUST_RECIPE = /^(?:alias +([\w-]+)|@?([A-Za-z_][\w-]*)(?: [^\n:]*)?:(?!=))/gm;
const JSON_TASK_FILE = /^(?:(?:package|composer)\.json|deno\.jsonc?)$/;

/** Their runners refuse them too, and what they were meant to define is not known. */
export function brokenTaskFilesOf(files: ProjectFiles): string[] {
  return files.top.filter((path) => JSON_TASK_FILE.test(path) && fieldsIn(path, files) === null);
}

export function taskFilesOf(files: ProjectFiles): TaskFile[] {
  const { top, text } = files;
  return top.flatMap((path): TaskFile[] => {
    const file = (runner: string, tasks: readonly string[], prefix = runner): TaskFile[] => [
      { runner, path, tasks: [...new Set(tasks)], commandFor: (task) => `${prefix} ${task}` },
    ];
    if (JSON_TASK_FILE.test(path)) {
      const fields = fieldsIn(path, files);
      if (fields === null) return [];
      if (path === 'package.json') return packageScripts(fields, top);
      if (path === 'composer.json') return file('composer', Object.keys(fieldsOf(fields.scripts)));
      return file('deno', Object.keys(fieldsOf(fields.tasks)), 'deno task');
    }
    if (/^(?:GNUm|[Mm])akefile$/.test(path)) {
      return file(
        'make',
        [...text(path).matchAll(MAKE_TARGETS)].flatMap(([, targets = '']) => targets.trim().split(/\s+/)),
      );
    }
    if (/^\.?justfile$/i.test(path)) {
      return file(
        'just',
        Array.from(text(path).matchAll(JUST_RECIPE), ([, alias, recipe = '']) => alias ?? recipe),
      );
    }
    return [];
  });
}

/** Only Deno allows comments and trailing commas. */
function fieldsIn(path: string, { text }: ProjectFiles): Fields | null {
  try {
    if (!path.startsWith('deno.')) return fieldsOf(JSON.parse(text(path)));
    const parsed = parseWithComments(text(path));
    return 'value' in parsed ? fieldsOf(parsed.value) : null;
  } catch {
    return null;
  }
}

/** Every package manager reads the same scripts, so they are listed under `npm`. */
function packageScripts({ scripts, packageManager }: Fields, top: readonly string[]): TaskFile[] {
  const manager =
    /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(String(packageManager))?.[0] ??
    Object.entries(LOCKFILES).find(([lockfile]) => top.includes(lockfile))?.[1] ??
    'npm';
  const tasks = Object.entries(fieldsOf(scripts))
    .filter(([, script]) => !String(script).includes(PLACEHOLDER))
    .map(([task]) => task);
  // `bun test` is Bun's own test runner, not the script.
  const commandFor = (task: string): string =>
    task === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${task}`;
  return [{ runner: 'npm', path: 'package.json', tasks, commandFor }];
}
