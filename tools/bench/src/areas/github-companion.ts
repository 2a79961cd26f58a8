/**
 * The GitHub tools through the host's whole tool pipeline. The baseline is their floor: the same requests made
 * with bare `fetch` in the same process, against the same stand-in, with no added latency to hide our share.
 */
import type {} from '@deepseek-ai/dsh-tools';
import { GitHubStandIn, type RepositorySeed } from '@dsh-tack/stand-ins/github';
import { afterTest, startHost, type TestHost } from '@dsh-tack/testkit';
import { sideBySide, type Area, type Measurement } from '../measurement.ts';

const TOKEN = 'ghp_benchmark';
const REPEATED_READS = 20;

interface Task {
  readonly name: string;
  readonly seed: RepositorySeed;
  readonly tool: string;
  readonly args: object;
  /** What bare `fetch` asks for, below the repository. */
  readonly requests: readonly { readonly path: string; readonly accept?: string; readonly body?: string }[];
}

interface Run {
  readonly ms: number;
  readonly characters: number;
}

function readFile(kilobytes: number): Task {
  return {
    name: `Open a ${kilobytes} KB file`,
    seed: {
      branches: { main: { 'a.js': 'export const answer = compute(question);\n'.repeat(kilobytes * 25) } },
    },
    tool: 'github_get_file_contents',
    args: { path: 'a.js' },
    requests: [{ path: '/contents/a.js', accept: 'application/vnd.github.v3.raw' }],
  };
}

function readIssue(count: number): Task {
  const comments = Array.from({ length: count }, () => ({
    author: 'visitor',
    body: 'It fails here too. '.repeat(8),
  }));
  return {
    name: `Read an issue with ${count} comments`,
    seed: { issues: [{ title: 'Broken', body: 'It fails. '.repeat(40), comments }] },
    tool: 'github_get_issue',
    args: { issue_number: 1 },
    requests: [{ path: '/issues/1' }, { path: '/issues/1/comments' }],
  };
}

const READ_REPOSITORY: Task = {
  name: 'Read a repository',
  seed: {},
  tool: 'github_get_repository',
  args: {},
  requests: [{ path: '' }],
};
const DRAFT = { title: 'Broken', body: 'It fails. '.repeat(40) };
const CREATE_ISSUE: Task = {
  name: 'Create an issue',
  seed: {},
  tool: 'github_create_issue',
  args: DRAFT,
  requests: [{ path: '/issues', body: JSON.stringify(DRAFT) }],
};

export const measure: Area = async ({ quick }) => {
  const github = await GitHubStandIn.start({ tokens: { [TOKEN]: { login: 'acme' } } });
  afterTest(() => github.close());
  const host = await startHost({
    plugins: ['github-companion'],
    credentials: { GITHUB_TOKEN: TOKEN },
    rows: [
      { id: 'github-tools', config: { apiBaseUrl: github.apiUrl } },
      { id: 'github-permission-gate', config: { excludeTools: ['github_create_issue'] } },
    ],
  });
  // Each run gets a repository of its own, so our cache never helps.
  const fresh = ({ seed }: Task): string => {
    const repo = `shop-${github.world.repositories.length}`;
    github.world.addRepository(`acme/${repo}`, seed);
    return repo;
  };
  const ours = (task: Task, repo = fresh(task)): Promise<Run> => runTool(host, task, repo);
  const bare = (task: Task, repo = fresh(task)): Promise<Run> =>
    runBare(host, task, `${github.apiUrl}/repos/acme/${repo}`);

  const rows: Measurement[] = [];
  for (const task of [
    READ_REPOSITORY,
    readFile(50),
    readFile(500),
    readIssue(3),
    readIssue(30),
    CREATE_ISSUE,
  ]) {
    const times = await sideBySide(quick ? 15 : 100, {
      ours: async () => (await ours(task)).ms,
      baseline: async () => (await bare(task)).ms,
    });
    rows.push({ name: `${task.name}, against bare fetch`, ...times, unit: 'ms' });
  }
  for (const task of [READ_REPOSITORY, readIssue(3), readIssue(30)]) {
    const sizes = { ours: (await ours(task)).characters, baseline: (await bare(task)).characters };
    rows.push({ name: `${task.name}: text, against the API's JSON`, ...sizes, unit: 'chars' });
  }

  const spentOnRepeats = async (run: typeof ours): Promise<number> => {
    const repo = fresh(READ_REPOSITORY);
    await run(READ_REPOSITORY, repo);
    github.world.usage.clear();
    for (let read = 0; read < REPEATED_READS; read += 1) await run(READ_REPOSITORY, repo);
    return github.world.usage.get(TOKEN)?.used ?? NaN;
  };
  const spent = { ours: await spentOnRepeats(ours), baseline: await spentOnRepeats(bare) };
  const name = `Rate limit spent on ${REPEATED_READS} repeated reads, against bare fetch`;
  return [...rows, { name, ...spent, unit: 'requests', target: 0 }];
};

function runTool(host: TestHost, { tool, args }: Task, repo: string): Promise<Run> {
  return host.evaluate(
    async (ctx, call) => {
      const start = performance.now();
      const result = await ctx.tools.execute({
        ...call,
        callId: 'bench' as never,
        signal: new AbortController().signal,
      });
      const ms = performance.now() - start;
      const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
      if (result.isError || !(result.value as { ok: boolean }).ok) throw new Error(text);
      return { ms, characters: text.length };
    },
    { name: tool, arguments: { owner: 'acme', repo, ...args } },
  );
}

function runBare(host: TestHost, { requests }: Task, url: string): Promise<Run> {
  return host.evaluate(
    async (_ctx, job) => {
      const start = performance.now();
      let characters = 0;
      for (const { path, accept = 'application/vnd.github+json', body = null } of job.requests) {
        const headers = { accept, authorization: job.authorization };
        const reply = await fetch(job.url + path, { method: body ? 'POST' : 'GET', headers, body });
        if (!reply.ok) throw new Error(`The stand-in answered ${reply.status}.`);
        characters += (await reply.text()).length;
      }
      return { ms: performance.now() - start, characters };
    },
    { url, requests, authorization: `Bearer ${TOKEN}` },
  );
}
