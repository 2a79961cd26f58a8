/** The packed plugin in a real host, pointed at a stand-in. */
import { expect } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { HttpClient } from '@dsh-tack/http';
import { GitHubStandIn, type Seed } from '@dsh-tack/stand-ins/github';
import { afterTest, startHost, type HostOptions, type TestHost } from '@dsh-tack/testkit';
import { clientsOver } from '../src/api/clients.ts';
import { ReplyCache } from '../src/api/reply-cache.ts';
import { TOOL_SETTINGS } from '../src/settings.ts';

export const TOKEN = 'ghp_ownerToken0123456789abcdefghij';
export const OUTSIDER_TOKEN = 'ghp_outsiderToken0123456789abcdefg';
export const READ_ONLY_TOKEN = 'github_pat_readOnly0123456789abcdefghij';
export const APP_TOKEN = 'ghs_installation0123456789abcdefgh';
export const SITE = { owner: 'acme', repo: 'site' };
export const GATE_OFF = { id: 'github-permission-gate', config: { mode: 'off' } };

export async function startGitHub(repositories: Seed['repositories'] = { 'acme/site': {} }, seed: Seed = {}) {
  const github = await GitHubStandIn.start({
    prefix: '/api/v3',
    tokens: {
      [TOKEN]: { login: 'acme' },
      [OUTSIDER_TOKEN]: { login: 'visitor' },
      [READ_ONLY_TOKEN]: { login: 'acme', permissions: { contents: 'read', issues: 'read' } },
      [APP_TOKEN]: {},
    },
    repositories,
    ...seed,
  });
  afterTest(async () => {
    await github.close();
    expect(github.violations).toEqual([]);
  });
  return github;
}

export async function startCompanion(apiBaseUrl: string, { rows = [], ...options }: HostOptions = {}) {
  const host = await startHost({
    plugins: ['github-companion'],
    credentials: { GITHUB_TOKEN: TOKEN },
    rows: [{ id: 'github-tools', config: { apiBaseUrl } }, ...rows],
    ...options,
  });
  for (const token of [TOKEN, OUTSIDER_TOKEN, READ_ONLY_TOKEN, APP_TOKEN]) host.watchSecret(token);
  return host;
}

/** Runs a tool through the host's whole pipeline, and gives its value and what the model would read. */
export function runTool(host: TestHost, name: string, args: object = {}) {
  return host.evaluate(
    async (ctx, call) => {
      const result = await ctx.tools.execute({
        ...call,
        callId: crypto.randomUUID(),
        signal: new AbortController().signal,
      });
      return { isError: result.isError, value: result.value, text: result.content[0].text };
    },
    { name, arguments: args },
  );
}

/** Follows a tool's continuations to the end. */
export async function runToEnd(host: TestHost, name: string, args: object) {
  const results = [await runTool(host, name, args)];
  while (results.at(-1).value.more)
    results.push(await runTool(host, name, { ...args, ...results.at(-1).value.more.next }));
  return results;
}

/** Changes settings until the test ends. */
export async function useSettings(host: TestHost, values: object, namespace = 'github-tools') {
  const { value: before } = await host.call(`${namespace}/settings/read`);
  const save = (from, to) =>
    host.call(`${namespace}/settings/save`, {
      edits: Object.keys(values).map((key) => ({ path: [key], from: from[key], to: to[key] })),
    });
  await save(before, values);
  afterTest(() => save(values, before));
}

/** Uses another token, or none, until the test ends. */
export async function useToken(host: TestHost, value: string | undefined) {
  const ref = 'GITHUB_TOKEN';
  await host.call(`github-tools/secrets/${value ? 'set' : 'unset'}`, { ref, value });
  afterTest(() => host.call('github-tools/secrets/set', { ref, value: TOKEN }));
}

/** A script that makes one tool call and then repeats its result. */
export function calling(name: string, args: object) {
  return ({ toolResults }) => toolResults[0] ?? { toolCalls: [{ name, arguments: args }] };
}

/** The API client alone, with no host, for what does not involve one. */
export function connectTo(github: GitHubStandIn, values: object = {}, token: string | null = TOKEN) {
  const settings = TOOL_SETTINGS.schema.parse({ apiBaseUrl: github.apiUrl, ...values });
  const http = new HttpClient();
  afterTest(() => http.close());
  const credential = token === null ? undefined : { secret: new Secret(token), source: 'file' };
  return clientsOver(
    { http, cache: new ReplyCache(), settings, signal: new AbortController().signal },
    credential,
  );
}
