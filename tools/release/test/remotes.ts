/** Everything that a release is sent to, on loopback: Verdaccio, the GitHub stand-in and a bare git repository. */
import { execa } from 'execa';
import { GitHubStandIn, releasesOf } from '@dsh-tack/stand-ins/github';
import { afterTest, scratchFolder, startRegistry } from '@dsh-tack/testkit';

export async function startRemotes() {
  const registry = await startRegistry();
  const github = await GitHubStandIn.start({
    tokens: { 'github-token': { login: 'acme' } },
    repositories: { 'acme/tack': { branches: { main: { 'README.md': '' } } } },
  });
  afterTest(() => github.close());
  return {
    registry,
    github,
    releases: releasesOf(github.world.repository('acme/tack')),
    flags: { registry: registry.url, githubApi: github.apiUrl, repository: 'acme/tack' },
    secrets: { GITHUB_TOKEN: 'github-token', NPM_TOKEN: registry.token },
    listing: async (name) => (await fetch(`${registry.url}${name.replace('/', '%2f')}`)).json(),
  };
}

/** Makes a folder a git repository with a bare origin of its own. */
export async function initRepository(root) {
  const origin = await scratchFolder();
  const git = async (...args) => (await execa('git', args, { cwd: root })).stdout;
  await git('init', '--bare', '--initial-branch=main', origin);
  await git('init', '--initial-branch=main');
  await git('remote', 'add', 'origin', origin);
  await git('config', 'user.name', 'Test');
  await git('config', 'user.email', 'test@example.com');
  await git('config', 'commit.gpgSign', 'false');
  async function commit(subject) {
    await git('add', '--all');
    await git('commit', '--allow-empty', '--message', subject);
    return git('rev-parse', 'HEAD');
  }
  return { origin, git, commit };
}
