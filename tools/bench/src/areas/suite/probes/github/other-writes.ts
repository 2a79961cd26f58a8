/** The writes that are not among the main calls. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addRun } from '@dsh-tack/stand-ins/github';
import { times } from '../../inputs.ts';
import {
  BODY,
  changed,
  COMMIT,
  discussion,
  files,
  gist,
  names,
  oneIssue,
  project,
  pull,
  renames,
  type Call,
  type Scene,
} from './scene.ts';

const LINES = [100, 'lines'] as const;

const text = ({ size, inputs }: Scene): string => inputs.markdown(size);
/** For a call whose size is that of something else. */
const ofOne = (scene: Scene): Scene => ({ ...scene, size: 1 });
const upstream = ({ world, inputs }: Scene): string =>
  world.addRepository(`origin/${inputs.name()}`, { branches: { main: { 'a.js': 'a' } } }).fullName;

/** In the workspace. Gives the folder's name. */
const folderOf = ({ inputs, workspace }: Scene, contents: Record<string, string>): string => {
  const name = inputs.name();
  for (const [path, content] of Object.entries(contents)) {
    const file = join(workspace, name, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  return name;
};

export const OTHER_WRITES: readonly Call[] = [
  [
    'update_issue',
    LINES,
    (scene) => ({ ...oneIssue(scene, { body: scene.inputs.code(scene.size) }), body_edits: renames(scene) }),
  ],
  [
    'update_issue, a new body',
    LINES,
    (scene) => ({
      ...oneIssue(scene, { body: scene.inputs.code(scene.size) }),
      body: scene.inputs.code(scene.size),
      replace_body: true,
    }),
  ],
  ['add_issue_comment', BODY, (scene) => ({ ...oneIssue(scene), body: text(scene) })],
  ['create_branch', undefined, ({ repo }) => ({ ...repo(), branch: 'fix' })],
  ['delete_branch', undefined, (scene) => ({ ...scene.repo(changed(ofOne(scene))), branch: 'fix' })],
  [
    'create_or_update_file, a large CRLF file',
    [17_000, 'lines'],
    ({ size, inputs, repo }) => ({
      ...repo({ branches: { main: { 'a.js': inputs.code(size).replaceAll('\n', '\r\n') } } }),
      ...COMMIT,
      path: 'a.js',
      edits: times(Math.ceil(size / 1000), (index) => ({
        old: `\nconst value${index * 1000 + 1} =`,
        new: `\n\nlet value${index * 1000 + 1} =`,
      })),
    }),
  ],
  [
    'push_files, edits',
    [10, 'files'],
    (scene) => {
      const main = files(scene, 1000);
      const edits = renames({ ...scene, size: 1000 });
      return {
        ...scene.repo({ branches: { main } }),
        ...COMMIT,
        files: Object.keys(main).map((path) => ({ path, edits })),
      };
    },
  ],
  [
    'push_files, a folder',
    [100, 'files'],
    (scene) => ({
      ...scene.repo(),
      ...COMMIT,
      files: [{ path: 'app', from: folderOf(scene, files(scene, 200)) }],
    }),
  ],
  [
    'create_pull_request',
    BODY,
    (scene) => ({ ...scene.repo(changed(ofOne(scene))), title: 'Fix', head: 'fix', body: text(scene) }),
  ],
  [
    'update_pull_request',
    LINES,
    (scene) => ({
      ...pull(ofOne(scene), { body: scene.inputs.code(scene.size) }),
      body_edits: renames(scene),
    }),
  ],
  [
    'merge_pull_request',
    [10, 'jobs'],
    (scene) => {
      const address = pull(ofOne(scene));
      const repository = scene.world.repository(address.repo);
      const run =
        repository &&
        addRun(repository, { ref: 'fix', jobs: names(scene).map((name) => ({ name, state: 'success' })) });
      return { ...address, sha: run?.sha };
    },
  ],
  ['request_copilot_review', undefined, (scene) => pull(ofOne(scene))],
  ['create_release', BODY, (scene) => ({ ...scene.repo(), tag: 'v1', body: text(scene) })],
  ['fork_repository', undefined, (scene) => ({ repo: upstream(scene) })],
  [
    'sync_fork',
    undefined,
    (scene) => {
      const parent = upstream(scene);
      const fork = scene.repo({ parent, branches: {} });
      scene.world.repository(parent)?.git.commit('main', { files: { 'a.js': 'b' } });
      return fork;
    },
  ],
  [
    'update_workflow_run',
    undefined,
    ({ repo }) => ({
      ...repo({ runs: [{ jobs: [{ name: 'test', state: 'failure' }] }] }),
      run_id: 1001,
      action: 'rerun_failed',
    }),
  ],
  [
    'manage_sub_issue',
    [10, 'sub-issues'],
    ({ size, inputs, repo }) => {
      const parent = { title: 'Plan', subIssues: times(size, (index) => index + 2) };
      const issues = [parent, ...times(size, () => ({ title: inputs.line() }))];
      return {
        ...repo({ issues }),
        issue_number: 1,
        action: 'move',
        sub_issue: String(size + 1),
        position: 1,
      };
    },
  ],
  [
    'mark_notifications',
    [5, 'threads'],
    ({ size, inputs, repo }) => ({
      ...repo({ notifications: times(size, () => ({ to: 'acme', title: inputs.line() })) }),
      thread_id: 'all',
      as: 'done',
    }),
  ],
  ['update_discussion', BODY, (scene) => ({ ...discussion(scene, []), comment: text(scene) })],
  [
    'write_gist, edits',
    [1000, 'lines'],
    (scene) => ({
      ...gist(scene, scene.inputs.code(scene.size)),
      files: [{ name: 'a.js', edits: renames(scene) }],
    }),
  ],
  [
    'update_project, a draft',
    BODY,
    (scene) => ({
      ...project(scene, 1),
      draft_title: 'Plan',
      draft_body: text(scene),
      fields: { Status: 'Done' },
    }),
  ],
];
