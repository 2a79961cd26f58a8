/** Lint for the scripts and targets that instructions tell an agent to run. */
import type { ProjectProfile } from '../../project/profile.ts';
import type { Configuration } from '../configuration.ts';
import type { Document } from '../documents.ts';
import { textOrNothing } from '../files/read-text.ts';
import type { LintIssue } from '../inventory.ts';
import { issue } from './issue.ts';
import { isHypothetical } from './references.ts';

type Runner = 'npm' | 'make' | 'just';

const TASK = String.raw`([a-z][\w:-]*\w)(?=$|\s)(?!.*(?:--filter|--workspace|--prefix|--if-present| -[wCf] ))`;
const START = String.raw`(?:^(?:\$ )?|&& )`;
/** Without `run`, pnpm and yarn also start programs and commands of their own, none of which has a colon. */
const CALLS: readonly (readonly [Runner, RegExp])[] = [
  [
    'npm',
    new RegExp(
      String.raw`${START}(?:(?:npm|pnpm|yarn|bun) run |(?:pnpm|yarn) (?=[\w-]+:)|npm (?=test\b))${TASK}`,
      'g',
    ),
  ],
  ['make', new RegExp(`${START}make (?!sure)${TASK}`, 'g')],
  ['just', new RegExp(`${START}just ${TASK}`, 'g')],
];
const TASK_FILES: Readonly<Record<Runner, readonly string[]>> = {
  npm: ['**/package.json'],
  make: ['**/*akefile', '**/*.mk'],
  just: ['**/*ustfile', '**/*.just'],
};
/** Such a file can have targets that it does not spell out. */
const OPEN_ENDED = /^(?:-?include |import |mod |%:|\$\(.*:(?!=))/m;

/** Searches the task files of all the project's packages, which are read only once a name is in doubt. */
export class TaskFiles {
  readonly #texts = new Map<Runner, string>();
  readonly #configuration: Pick<Configuration, 'workspace' | 'finder'>;

  constructor(configuration: Pick<Configuration, 'workspace' | 'finder'>) {
    this.#configuration = configuration;
  }

  /** For npm, a dependency counts too: its program can be run by that name. */
  mayDefine(runner: Runner, name: string): boolean {
    const { workspace, finder } = this.#configuration;
    const text =
      this.#texts.get(runner) ??
      TASK_FILES[runner]
        .flatMap((pattern) => finder.find(workspace, pattern))
        .map(textOrNothing)
        .join('\n');
    this.#texts.set(runner, text);
    if (runner === 'npm') return text.includes(`"${name}":`);
    return (
      OPEN_ENDED.test(text) || new RegExp(String.raw`^(?:[\w -]* |@)?${name}(?: [^\n:]*)?:`, 'm').test(text)
    );
  }
}

export function lintScripts(rule: Document, tasks: ProjectProfile['tasks'], files: TaskFiles): LintIssue[] {
  return rule.mentions.flatMap(({ kind, text, line, context }) => {
    const isInstruction = kind === 'block' || (kind === 'span' && !isHypothetical(context));
    if (!isInstruction || text.length > 500 || /\bcd /.test(context)) return [];
    return CALLS.flatMap(([runner, pattern]) =>
      [...text.matchAll(pattern)]
        .map(([, name = '']) => name)
        .filter((name) => tasks[runner]?.includes(name) === false && !files.mayDefine(runner, name))
        .map((name) => issue('missing-script', 'Medium', rule.file, line, name)),
    );
  });
}
