/** The main calls: a read and a write of each toolset that has them, and every kind of long result. */
import { times } from '../../inputs.ts';
import {
  BODY,
  changed,
  COMMIT,
  comments,
  discussion,
  failedRun,
  files,
  gist,
  newFiles,
  oneIssue,
  PAGE,
  project,
  pull,
  renames,
  type Call,
} from './scene.ts';

const READS: readonly Call[] = [
  ['get_repository', undefined, ({ repo }) => repo()],
  [
    'get_file_contents',
    [1000, 'lines'],
    ({ size, inputs, repo }) => ({
      ...repo({ branches: { main: { 'a.js': inputs.code(size) } } }),
      path: 'a.js',
    }),
  ],
  ['get_file_tree', [300, 'files'], (scene) => scene.repo({ branches: { main: files(scene, 0) } })],
  [
    'list_commits',
    [10, 'commits'],
    ({ size, inputs, repo }) => ({
      ...repo({}, ({ git }) =>
        times(size, () => git.commit('main', { message: inputs.line(), files: { 'a.js': inputs.code(1) } })),
      ),
      ...PAGE,
    }),
  ],
  ['get_commit', [10, 'files'], (scene) => ({ ...scene.repo(changed(scene)), ref: 'fix' })],
  [
    'list_issues',
    [10, 'issues'],
    ({ size, inputs, repo }) => ({
      ...repo({
        issues: times(size, () => ({ title: inputs.line(), body: inputs.markdown(800), labels: ['bug'] })),
      }),
      ...PAGE,
    }),
  ],
  [
    'search_issues',
    [10, 'issues'],
    ({ size, inputs, repo }) => ({
      query: `repo:${repo({ issues: times(size, () => ({ title: inputs.line() })) }).repo} is:issue`,
      ...PAGE,
    }),
  ],
  [
    'get_issue',
    [10, 'comments'],
    (scene) => ({
      ...scene.repo({ issues: [{ title: 'Total', comments: comments(scene) }] }),
      issue_number: 1,
    }),
  ],
  ['get_pull_request', [10, 'files'], pull],
  ['ci_status', [5000, 'log lines'], (scene) => ({ ...failedRun(scene), ref: 'main' })],
  [
    'latest_release',
    BODY,
    ({ size, inputs, repo }) => repo({ releases: [{ tag: 'v1', body: inputs.markdown(size) }] }),
  ],
  [
    'list_notifications',
    [5, 'threads'],
    ({ size, inputs, repo }) => ({
      ...repo({ notifications: times(size, () => ({ to: 'acme', title: inputs.line() })) }),
      per_page: 50,
    }),
  ],
  ['get_job_log', [5000, 'log lines'], (scene) => ({ ...failedRun(scene), job_id: 5001, search: 'Error' })],
  [
    'list_workflow_runs',
    [10, 'runs'],
    ({ size, repo }) => ({ ...repo({ runs: times(size, () => ({ state: 'success' })) }), ...PAGE }),
  ],
  [
    'list_triage_options',
    [10, 'labels'],
    ({ size, inputs, repo }) => ({
      ...repo({ labels: times(size, () => inputs.name()) }),
      kind: 'labels',
      ...PAGE,
    }),
  ],
  ['get_discussion', [10, 'comments'], discussion],
  ['get_gist', [200, 'lines'], (scene) => gist(scene, scene.inputs.code(scene.size))],
  ['get_project', [10, 'items'], (scene) => ({ ...project(scene, scene.size), ...PAGE })],
  [
    'list_alerts',
    [10, 'alerts'],
    ({ size, inputs, repo }) => ({
      ...repo({
        alerts: {
          'code-scanning': times(size, () => ({
            state: 'open',
            rule: { id: inputs.name(), description: inputs.line() },
          })),
        },
      }),
      kind: 'code',
      ...PAGE,
    }),
  ],
  [
    'list_collaborators',
    [10, 'people'],
    ({ size, inputs, repo }) => ({ ...repo({ collaborators: times(size, () => inputs.name()) }), ...PAGE }),
  ],
];

const WRITES: readonly Call[] = [
  [
    'create_issue',
    BODY,
    ({ size, inputs, repo }) => ({ ...repo(), title: inputs.line(), body: inputs.markdown(size) }),
  ],
  ['push_files', [5, 'files'], newFiles],
  [
    'create_or_update_file',
    [1000, 'lines'],
    (scene) => ({
      ...scene.repo({ branches: { main: { 'a.js': scene.inputs.code(scene.size) } } }),
      ...COMMIT,
      path: 'a.js',
      edits: renames(scene),
    }),
  ],
  [
    'review_pull_request',
    [3, 'comments'],
    (scene) => ({
      ...pull(scene),
      event: 'COMMENT',
      body: 'Some notes',
      comments: Object.keys(files(scene, 0)).map((path) => ({ path, line: 2, body: scene.inputs.line() })),
    }),
  ],
  ['create_repository', undefined, ({ inputs }) => ({ repo: inputs.name() })],
  ['clone_repository', undefined, ({ repo }) => repo()],
  [
    'run_workflow',
    undefined,
    ({ repo }) => ({
      ...repo({ workflows: [{ name: 'Deploy', inputs: [] }] }),
      workflow: 'Deploy',
      ref: 'main',
    }),
  ],
  ['manage_label', undefined, ({ inputs, repo }) => ({ ...repo(), action: 'create', name: inputs.name() })],
  ['star_or_watch', undefined, ({ repo }) => ({ ...repo(), action: 'star' })],
  [
    'create_discussion',
    BODY,
    ({ size, inputs, repo }) => ({
      ...repo({ discussions: [] }),
      category: 'General',
      title: inputs.line(),
      body: inputs.markdown(size),
    }),
  ],
  [
    'write_gist',
    [200, 'lines'],
    ({ size, inputs }) => ({ files: [{ name: 'a.js', content: inputs.code(size) }] }),
  ],
  ['update_project', undefined, (scene) => ({ ...project(scene, 1), draft_title: scene.inputs.line() })],
  [
    'assign_copilot',
    BODY,
    (scene) => ({ ...oneIssue(scene), instructions: scene.inputs.markdown(scene.size) }),
  ],
];

export const MAIN_CALLS = [...READS, ...WRITES];
