/** The reads that are not among the main calls. */
import { addPull, gistsOf, projectsOf, type RepositorySeed, type Seed } from '@dsh-tack/stand-ins/github';
import { times } from '../../inputs.ts';
import {
  BODY,
  changed,
  comments,
  files,
  gist,
  names,
  PAGE,
  project,
  pull,
  type Call,
  type Scene,
} from './scene.ts';

const FILES = [10, 'files'] as const;
const ADVISORY = { ghsa_id: 'GHSA-2222-3333-4444', state: 'published' };

/** A page of ten, and then of a hundred. */
const list = (tool: string, unit: string, argumentsIn: (scene: Scene) => object): Call => [
  tool,
  [10, unit],
  (scene) => ({ ...argumentsIn(scene), ...PAGE }),
];

const repositories = ({ size, inputs, repo }: Scene, seed: RepositorySeed = {}): object => {
  times(size, () => repo({ description: `cart ${inputs.line()}`, ...seed }));
  return {};
};
const refs =
  (kind: string) =>
  (scene: Scene): object =>
    scene.repo({}, ({ git }) =>
      names(scene).map((name) => git.refs.set(`${kind}/${name}`, git.refs.get('heads/main') ?? '')),
    );
const history = (scene: Scene): object =>
  scene.repo({ statisticsDelay: 0 }, ({ git }) =>
    names(scene).map((author) => git.commit('main', { author, files: { 'a.js': author } })),
  );
const seeded = ({ world }: Scene, seed: Seed, args: object): object => {
  Object.assign(world.seed, seed);
  return args;
};
const guild = (scene: Scene, args: object): object => {
  const teams = Object.fromEntries(names(scene).map((name) => [name, ['acme']]));
  return seeded(scene, { organisations: { guild: { members: ['acme', ...names(scene)], teams } } }, args);
};
const jobs = (scene: Scene): RepositorySeed => ({
  runs: [{ jobs: names(scene).map((name) => ({ name, state: 'success' })) }],
});

export const OTHER_READS: readonly Call[] = [
  ['get_me', undefined, () => ({})],
  ['get_user', undefined, () => ({ login: 'acme' })],
  ['get_commit_activity', undefined, (scene) => history({ ...scene, size: 10 })],
  list('list_contributors', 'people', history),
  [
    'list_languages',
    [3, 'languages'],
    (scene) => scene.repo({ languages: Object.fromEntries(names(scene).map((name) => [name, 1000])) }),
  ],
  list('list_my_repositories', 'repositories', repositories),
  list('list_starred', 'repositories', (scene) => repositories(scene, { stargazers: ['acme'] })),
  list('list_watched', 'repositories', (scene) => repositories(scene, { watchers: ['acme'] })),
  list('list_forks', 'forks', (scene) => {
    const upstream = scene.world.addRepository('origin/shop', { branches: { main: { 'a.js': 'a' } } });
    return repositories(scene, { parent: upstream.fullName });
  }),
  list('search_repositories', 'repositories', (scene) => ({ ...repositories(scene), query: 'cart' })),
  list('search_code', 'files', (scene) => ({
    query: `value1 repo:${scene.repo({ branches: { main: files(scene, 5) } }).repo}`,
  })),
  list('list_branches', 'branches', refs('heads')),
  list('list_tags', 'tags', refs('tags')),
  [
    'get_file_contents, a directory',
    [100, 'files'],
    (scene) => scene.repo({ branches: { main: Object.fromEntries(names(scene).map((name) => [name, ''])) } }),
  ],
  [
    'get_file_contents, the end of a large file',
    [17_000, 'lines'],
    ({ size, inputs, repo }) => ({
      ...repo({ branches: { main: { 'a.js': inputs.code(size) } } }),
      path: 'a.js',
      start_line: size - 10,
    }),
  ],
  [
    'get_commit, a comparison',
    FILES,
    (scene) => ({ ...scene.repo(changed(scene)), ref: 'fix', base: 'main' }),
  ],
  list('list_pull_requests', 'pull requests', (scene) =>
    scene.repo({}, (repository) =>
      times(scene.size, () => addPull(repository, { title: scene.inputs.line(), head: 'main' })),
    ),
  ),
  ['get_pull_request, the diff', FILES, (scene) => ({ ...pull(scene), view: 'diff' })],
  [
    'get_pull_request, the threads',
    [10, 'threads'],
    (scene) => {
      const threads = comments(scene).map((comment) => ({
        path: 'src/part-0/file-0.js',
        line: 2,
        comments: [comment],
      }));
      return { ...pull({ ...scene, size: 1 }, { threads }), view: 'threads' };
    },
  ],
  [
    'ci_status, many checks',
    [10, 'checks'],
    (scene) => ({
      ...scene.repo({ checks: names(scene).map((name) => ({ name, state: 'success' })) }),
      ref: 'main',
    }),
  ],
  list('list_releases', 'releases', (scene) =>
    scene.repo({ releases: names(scene).map((tag) => ({ tag, body: scene.inputs.markdown(800) })) }),
  ),
  [
    'graphql',
    [10, 'fields'],
    (scene) => {
      const [owner, name] = scene
        .repo({ issues: [{ title: 'Total', body: scene.inputs.markdown(400) }] })
        .repo.split('/');
      const fields = names(scene).map((alias) => `${alias}: issue(number: 1) { title body }`);
      return { query: `{ repository(owner: "${owner}", name: "${name}") { ${fields.join(' ')} } }` };
    },
  ],
  list('list_workflows', 'workflows', (scene) =>
    scene.repo({ workflows: names(scene).map((name) => ({ name })) }),
  ),
  ['get_workflow_run', [10, 'jobs'], (scene) => ({ ...scene.repo(jobs(scene)), run_id: 1001 })],
  list('list_discussions', 'discussions', (scene) =>
    scene.repo({
      discussions: comments(scene).map((post) => ({
        ...post,
        title: scene.inputs.line(),
        category: 'General',
      })),
    }),
  ),
  list('list_gists', 'gists', (scene) => {
    gistsOf(scene.world).length = 0;
    times(scene.size, () => gist(scene, scene.inputs.code(5)));
    return {};
  }),
  list('list_projects', 'projects', (scene) => {
    projectsOf(scene.world).length = 0;
    times(scene.size, () => project(scene, 0));
    return { owner: 'acme' };
  }),
  [
    'get_alert',
    BODY,
    ({ size, inputs, repo }) => ({
      ...repo({ alerts: { 'code-scanning': [{ state: 'open', rule: { help: inputs.markdown(size) } }] } }),
      kind: 'code',
      number: 1,
    }),
  ],
  list('list_advisories', 'advisories', ({ size, inputs, repo }) =>
    repo({ advisories: times(size, () => ({ ...ADVISORY, summary: inputs.line() })) }),
  ),
  [
    'get_advisory',
    BODY,
    (scene) =>
      seeded(
        scene,
        { advisories: [{ ghsa_id: ADVISORY.ghsa_id, description: scene.inputs.markdown(scene.size) }] },
        { id: ADVISORY.ghsa_id },
      ),
  ],
  list('search_users', 'people', (scene) =>
    seeded(
      scene,
      { profiles: Object.fromEntries(names(scene).map((name) => [`buyer-${name}`, {}])) },
      { query: 'buyer' },
    ),
  ),
  list('list_groups', 'teams', (scene) => guild(scene, { kind: 'teams', org: 'guild' })),
  list('list_members', 'people', (scene) => guild(scene, { of: 'guild' })),
];
