/** The named tasks that a project defines for its task runners. */
import { fieldsOf, parseFields } from '../transcripts/fields.ts';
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

export function taskFilesOf({ top, text }: ProjectFiles): TaskFile[] {
  return top.flatMap((path): TaskFile[] => {
    const file = (runner: string, tasks: readonly string[], prefix = runner): TaskFile[] => [
      { runner, path, tasks: [...new Set(tasks)], commandFor: (task) => `${prefix} ${task}` },
    ];
    if (path === 'package.json') return packageScripts(text(path), top);
    if (path === 'composer.json')
      return file('composer', Object.keys(fieldsOf(parseFields(text(path)).scripts)));
    if (path === 'deno.json')
      return file('deno', Object.keys(fieldsOf(parseFields(text(path)).tasks)), 'deno task');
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

/** Every package manager reads the same scripts, so they are listed under `npm`. */
function packageScripts(json: string, top: readonly string[]): TaskFile[] {
  const { scripts, packageManager } = parseFields(json);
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
