/** The jobs that are measured, each as our tools do it, as `gh` does, and as bare requests. */
import { addIssue, addPull, addRun, issuesOf, type Repository } from '@dsh-tack/stand-ins/github';
import { COMMIT_SUBJECTS, inTurn, ISSUE_TITLES, LABELS, PEOPLE, REMARKS, REPORT, sourceOf } from './prose.ts';

export interface Task {
  readonly name: string;
  /** Fills a new repository. */
  readonly prepare: (repository: Repository) => void;
  readonly calls: readonly (readonly [tool: string, args: object])[];
  /** Gives all that `gh` printed. */
  readonly withGh?: (gh: (args: readonly string[], input?: string) => Promise<string>) => Promise<string>;
  /** The same data by plain REST, below the repository. With a body it is a POST. */
  readonly requests?: readonly { readonly path: string; readonly body?: object }[];
  /** Whoever is timed must pass this. */
  readonly isDone: (output: string, repository: Repository) => boolean;
}

const FILE = 'src/prices.js';
const VIEW_PULL = ['pr', 'view', '1', '--json', 'title,state,body,files,reviews,statusCheckRollup'];
const DAY_MS = 86_400_000;

const showing =
  (...texts: string[]): Task['isDone'] =>
  (output) =>
    texts.every((text) => output.includes(text));

const commentsOf = (count: number): { author: string; body: string }[] =>
  Array.from({ length: count }, (_, index) => ({
    author: inTurn(PEOPLE, index),
    body: inTurn(REMARKS, index),
  }));

export const READ_REPOSITORY: Task = {
  name: 'Read a repository',
  prepare: ({ git }) => git.commit('main', { files: { 'README.md': REPORT } }),
  calls: [['get_repository', {}]],
  withGh: (gh) => gh(['api', 'repos/{owner}/{repo}']),
  requests: [{ path: '' }],
  isDone: showing('main'),
};

export const CREATE_ISSUE: Task = {
  name: 'Create an issue',
  prepare: () => undefined,
  calls: [['create_issue', { title: 'Wrong total', body: REPORT }]],
  requests: [{ path: '/issues', body: { title: 'Wrong total', body: REPORT } }],
  isDone: (_output, repository) => issuesOf(repository).length === 1,
};

export function listIssues(count: number): Task {
  const titles = ISSUE_TITLES.slice(0, count);
  return {
    name: `List ${count} issues`,
    prepare(repository) {
      // Closed ones come first, so that the open ones have numbers of a usual length.
      for (let index = 0; index < 100; index += 1) addIssue(repository, { title: 'Done', state: 'closed' });
      for (const [index, title] of titles.entries()) {
        const people = { author: inTurn(PEOPLE, index), assignees: index % 4 === 0 ? ['priya-raman'] : [] };
        const talk = { body: REPORT, comments: commentsOf(index % 5) };
        addIssue(repository, { title, labels: inTurn(LABELS, index), ...people, ...talk });
      }
    },
    calls: [['list_issues', {}]],
    withGh: (gh) => gh(['issue', 'list']),
    requests: [{ path: '/issues' }],
    isDone: showing(...titles.filter((title) => !title.includes('"'))),
  };
}

export function listCommits(count: number): Task {
  const subjects = COMMIT_SUBJECTS.slice(0, count);
  return {
    name: `List ${count} commits`,
    prepare({ git }) {
      for (const [index, subject] of subjects.entries()) {
        const time = Date.UTC(2026, 8, 1) + index * 0.6 * DAY_MS;
        const message = `${subject}\n\n${inTurn(REMARKS, index)}`;
        git.commit('main', { message, time, author: inTurn(PEOPLE, index), files: { [FILE]: subject } });
      }
    },
    calls: [['list_commits', {}]],
    withGh: (gh) => gh(['api', 'repos/{owner}/{repo}/commits']),
    requests: [{ path: '/commits' }],
    isDone: showing(...subjects.filter((subject) => !subject.includes('"'))),
  };
}

export function readIssue(count: number): Task {
  return {
    name: `Read an issue with ${count} comments`,
    prepare: (repository) =>
      addIssue(repository, {
        title: 'Wrong total',
        body: REPORT,
        labels: ['bug'],
        comments: commentsOf(count),
      }),
    calls: [['get_issue', { issue_number: 1 }]],
    withGh: (gh) => gh(['issue', 'view', '1', '--json', 'title,state,author,labels,body,comments']),
    requests: [{ path: '/issues/1' }, { path: '/issues/1/comments' }],
    isDone: showing('WELCOME10', ...REMARKS.slice(0, count)),
  };
}

export function readPull(fileCount: number): Task {
  const paths = Array.from({ length: fileCount }, (_, index) => `src/checkout/step-${index}.js`);
  const filesOf = (text: string): Record<string, string> =>
    Object.fromEntries(paths.map((path) => [path, text]));
  const review = { author: 'mkowalski', state: 'CHANGES_REQUESTED', body: 'Please add a test.' } as const;
  return {
    name: `Read a pull request with ${fileCount} files, reviews and checks`,
    prepare(repository) {
      repository.git.commit('main', { files: filesOf(sourceOf(1)) });
      repository.git.commit('fix', { files: filesOf(sourceOf(1).replace('subtotal', 'netTotal')) }, 'main');
      addPull(repository, { title: 'Apply gift cards last', body: REPORT, head: 'fix', reviews: [review] });
      addRun(repository, { ref: 'fix', jobs: [{ name: 'unit-tests', state: 'failure' }] });
    },
    calls: [['get_pull_request', { pull_number: 1 }]],
    withGh: (gh) => gh(VIEW_PULL),
    requests: ['/pulls/1', '/pulls/1/files', '/pulls/1/reviews', '/commits/fix/check-runs'].map((path) => ({
      path,
    })),
    isDone: showing('WELCOME10', 'step-0.js', review.body, 'unit-tests'),
  };
}

export function readPatches(fileCount: number): Task {
  const pull = readPull(fileCount);
  return {
    name: 'Read that pull request and its patches',
    prepare: pull.prepare,
    calls: [...pull.calls, ['get_pull_request', { pull_number: 1, view: 'diff' }]],
    withGh: async (gh) => (await gh(VIEW_PULL)) + (await gh(['pr', 'diff', '1'])),
    isDone: (output, repository) => pull.isDone(output, repository) && output.includes('order.netTotal'),
  };
}

export function openFile(kilobytes: number): Task {
  return {
    name: `Open a ${kilobytes} KB file`,
    prepare: ({ git }) => git.commit('main', { files: { [FILE]: sourceOf(kilobytes) } }),
    calls: [['get_file_contents', { path: FILE }]],
    requests: [{ path: `/contents/${FILE}` }],
    isDone: showing(FILE),
  };
}

export function changeLine(kilobytes: number): Task {
  const edit = { old: '  return order.subtotal * RATES[120];', new: '  return order.netTotal * RATES[120];' };
  const message = 'Base tier 120 on the net total';
  const wanted = sourceOf(kilobytes).replace(edit.old, edit.new);
  return {
    name: `Change one line of a ${kilobytes} KB file`,
    prepare: openFile(kilobytes).prepare,
    calls: [['push_files', { branch: 'main', message, files: [{ path: FILE, edits: [edit] }] }]],
    async withGh(gh) {
      const route = `repos/{owner}/{repo}/contents/${FILE}`;
      const { sha, content } = JSON.parse(await gh(['api', route])) as Record<'sha' | 'content', string>;
      const body = { sha, message, content: btoa(atob(content).replace(edit.old, edit.new)) };
      return gh(['api', '--method', 'PUT', route, '--input', '-'], JSON.stringify(body));
    },
    isDone: (_output, { git }) => git.read('main', FILE)?.toString() === wanted,
  };
}
