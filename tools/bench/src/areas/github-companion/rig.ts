/** The plugin in a real host, a stand-in for GitHub, and one measured attempt at a task. */
import type {} from '@deepseek-ai/dsh-tools';
import { GitHubStandIn, type Repository } from '@dsh-tack/stand-ins/github';
import { afterTest, startHost, type TestHost } from '@dsh-tack/testkit';
import type { Task } from './tasks.ts';

export const TOKEN = 'ghp_benchmark';
/** Fine-grained, so GitHub shows it no checks. */
export const TOKEN_WITHOUT_CHECKS = 'github_pat_benchmark';

export interface Rig {
  readonly github: GitHubStandIn;
  readonly host: TestHost;
}

export interface Outcome {
  readonly ms: number;
  readonly output: string;
}

/** One way of doing tasks. */
export type Worker = (task: Task, repository: Repository) => Promise<Outcome>;

let repositoryCount = 0;

export async function startRig(): Promise<Rig> {
  const permissions = { contents: 'read', pull_requests: 'read', actions: 'read' } as const;
  const github = await GitHubStandIn.start({
    tokens: { [TOKEN]: { login: 'acme' }, [TOKEN_WITHOUT_CHECKS]: { login: 'acme', permissions } },
  });
  afterTest(() => github.close());
  const host = await startHost({
    plugins: ['github-companion'],
    credentials: { GITHUB_TOKEN: TOKEN },
    rows: [
      { id: 'github-tools', config: { apiBaseUrl: github.apiUrl } },
      {
        id: 'github-permission-gate',
        config: { excludeTools: ['github_create_issue', 'github_push_files'] },
      },
    ],
  });
  return { github, host };
}

/** Each attempt gets a new name, so that no cache helps, and is alone, so that the stand-in does not slow down. */
export function repositoryFor({ github: { world } }: Rig, task: Task): Repository {
  world.repositories.length = 0;
  const repository = world.addRepository(`acme/shop-${(repositoryCount += 1)}`, { private: true });
  task.prepare(repository);
  return repository;
}

/** Throws unless the task was really done, so that a quick failure is never a good figure. */
export async function attempt(
  rig: Rig,
  worker: Worker,
  task: Task,
  repository = repositoryFor(rig, task),
): Promise<Outcome & { readonly requests: number }> {
  rig.github.requests.length = 0;
  rig.github.world.usage.clear();
  const outcome = await worker(task, repository);
  if (!task.isDone(outcome.output, repository)) throw new Error(`${task.name}: not done.\n${outcome.output}`);
  return { ...outcome, requests: rig.github.requests.length };
}

/** Through the host's whole tool pipeline, one call after another. */
export function ourTools({ host }: Rig): Worker {
  return ({ calls }, { fullName }) =>
    host.evaluate(
      async (ctx, job) => {
        const start = performance.now();
        let output = '';
        for (const [tool, args] of job.calls) {
          const { content } = await ctx.tools.execute({
            name: `github_${tool}`,
            arguments: { repo: job.fullName, ...args },
            callId: 'bench' as never,
            signal: new AbortController().signal,
          });
          output += content.map((block) => (block.type === 'text' ? block.text : '')).join('');
        }
        return { ms: performance.now() - start, output };
      },
      { calls, fullName },
    );
}
