/** A repository with pull requests on real branches. */
import { addPull, addRun } from '@dsh-tack/stand-ins/github';
import { runTool, startCompanion, startGitHub, GATE_OFF } from '../companion.ts';

export const FINE_TOKEN = 'github_pat_pullRequests0123456789abcdef';
export const SOURCE = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('');
export const EDITED = SOURCE.replace('line 20\n', 'line twenty\n');

export async function startPulls() {
  const github = await startGitHub({});
  const permissions = { contents: 'write', pull_requests: 'write', actions: 'read' };
  github.world.tokens.set(FINE_TOKEN, { login: 'acme', permissions });
  const config = { apiBaseUrl: github.apiUrl, enableGitDataTools: true, enableCopilotTools: true };
  const host = await startCompanion(github.apiUrl, {
    rows: [{ id: 'github-tools', config }, GATE_OFF],
  });
  host.watchSecret(FINE_TOKEN);

  /** A new repository, whose pull request 1 changes line 20 of app.ts on the branch `fix/it`. */
  const open = (pullSeed = {}, repositorySeed = {}, files = { 'app.ts': EDITED }) => {
    const repo = `site${github.world.repositories.length}`;
    const repository = github.world.addRepository(`acme/${repo}`, {
      branches: { main: { 'app.ts': SOURCE, 'old.md': 'Notes\n', name: repo }, 'fix/it': files },
      collaborators: ['ada', 'bob'],
      ...repositorySeed,
    });
    const pull = addPull(repository, { title: 'Fix it', author: 'ada', head: 'fix/it', ...pullSeed });
    const address = { owner: 'acme', repo, pull_number: pull.issue.number };
    github.requests.splice(0);
    return {
      ...{ repository, pull, address, repo, git: repository.git, sha: pull.tips.head },
      call: (verb, args = {}) => runTool(host, `github_${verb}_pull_request`, { ...address, ...args }),
      ci: (state) => addRun(repository, { ref: 'fix/it', jobs: [{ name: 'test', state }] }),
      fork(branches) {
        return github.world.addRepository(`visitor/${repo}`, { parent: repository.fullName, branches });
      },
    };
  };
  const writes = () =>
    github.requests
      .filter(({ method, path, body }) =>
        path === '/graphql' ? body.includes('mutation') : method !== 'GET',
      )
      .map(({ method, path }) => `${method} ${path.replace(/^\/repos\/[^/]+\/[^/]+/, '')}`);
  return { github, host, open, writes };
}

export function threadOn(line, body, extra = {}) {
  return { path: 'app.ts', line, comments: [{ author: 'bob', body }], ...extra };
}
