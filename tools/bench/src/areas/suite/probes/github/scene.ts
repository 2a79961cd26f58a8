/** What a call of a GitHub tool finds at the stand-in. */
import {
  addPull,
  failedLog,
  gistsOf,
  projectsOf,
  type GitHubStandIn,
  type IssueSeed,
  type PullSeed,
  type Repository,
  type RepositorySeed,
} from '@dsh-tack/stand-ins/github';
import { times, type Inputs } from '../../inputs.ts';
import type { Rig } from '../../rig.ts';

export interface Scene {
  readonly size: number;
  readonly inputs: Inputs;
  readonly world: GitHubStandIn['world'];
  /** The session's folder. */
  readonly workspace: string;
  /** Makes a new repository, so that no cache helps, and gives the argument that names it. */
  readonly repo: (seed?: RepositorySeed, fill?: (repository: Repository) => unknown) => { repo: string };
}

/** The tool, with a comma and a label if it has several calls, its usual size, and what sets the scene and gives its arguments. */
export type Call = readonly [
  tool: string,
  usual: readonly [number, string] | undefined,
  argumentsIn: (scene: Scene) => object,
];

export function emptyScene({ host, github: { world, requests } }: Rig, size: number, inputs: Inputs): Scene {
  world.repositories.length = 0;
  world.usage.clear();
  requests.length = 0;
  const repo: Scene['repo'] = (seed, fill) => {
    const repository = world.addRepository(`acme/${inputs.name()}`, {
      branches: { main: { 'README.md': 'Shop' } },
      ...seed,
    });
    fill?.(repository);
    return { repo: repository.fullName };
  };
  return { size, inputs, world, repo, workspace: host.workspace };
}

/** Ten times a usual list is GitHub's largest page. */
export const PAGE = { per_page: 100 };
export const COMMIT = { branch: 'main', message: 'Change parts' };
export const BODY = [2000, 'characters'] as const;

export const comments = ({ size, inputs }: Scene): { author: string; body: string }[] =>
  times(size, () => ({ author: inputs.name(), body: inputs.markdown(400) }));
export const files = ({ size, inputs }: Scene, lines: number): Record<string, string> =>
  Object.fromEntries(times(size, (index) => [`src/part-${index % 20}/file-${index}.js`, inputs.code(lines)]));
export const oneIssue = ({ repo }: Scene, seed: Partial<IssueSeed> = {}): object => ({
  ...repo({ issues: [{ title: 'Total', ...seed }], hasCopilot: true }),
  issue_number: 1,
});
export const changed = (scene: Scene): RepositorySeed => ({
  branches: { main: files(scene, 20), fix: files(scene, 20) },
});
export const pull = (scene: Scene, seed: Partial<PullSeed> = {}): { repo: string; pull_number: number } => ({
  ...scene.repo(changed(scene), (repository) => addPull(repository, { title: 'Fix', head: 'fix', ...seed })),
  pull_number: 1,
});
export const failedRun = ({ size, inputs, repo }: Scene): object =>
  repo({
    runs: [
      {
        jobs: [
          {
            name: 'test',
            state: 'failure',
            log: failedLog('npm test', `${inputs.code(size)}Error: 3 !== 4`),
          },
        ],
      },
    ],
  });
export const project = ({ world, inputs }: Scene, count: number): object => {
  const items = times(count, () => ({
    id: `PVTI_${inputs.name()}`,
    content: { title: inputs.line() },
    values: { Status: 'Todo' },
  }));
  const fields = [{ name: 'Status', dataType: 'SINGLE_SELECT', options: ['Todo', 'Done'] }];
  const number = projectsOf(world).length + 1;
  projectsOf(world).push({ owner: 'acme', number, title: 'Plan', fields, items });
  return { project: `acme/${number}` };
};

export const names = ({ size, inputs }: Scene): string[] => times(size, () => inputs.name());
/** One for every hundred lines of `Inputs.code`. */
export const renames = ({ size }: Scene): object[] =>
  times(Math.ceil(size / 100), (index) => ({
    old: `const value${index * 100} =`,
    new: `let value${index * 100} =`,
  }));
export const gist = ({ world }: Scene, content: string): { gist_id: string } => {
  const id = crypto.randomUUID().replaceAll('-', '');
  gistsOf(world).push({ id, owner: 'acme', files: { 'a.js': content } });
  return { gist_id: id };
};
export const discussion = (scene: Scene, posts = comments(scene)): object => ({
  ...scene.repo({
    discussions: [{ title: 'Why?', body: 'Why?', author: 'acme', category: 'General', comments: posts }],
  }),
  discussion_number: 1,
});
export const newFiles = (scene: Scene): object => ({
  ...scene.repo(),
  ...COMMIT,
  files: Object.entries(files(scene, 100)).map(([path, content]) => ({ path, content })),
});
