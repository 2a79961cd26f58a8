/** A real npm registry on loopback, empty at first, and stopped when the test ends. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterTest, scratchFolder } from '../cleanup.ts';
import { execa, execaNode } from '../libraries.ts';

export interface Registry {
  /** Ends with a slash. */
  readonly url: string;
  /** May publish. Reading needs none. */
  readonly token: string;
  /** A whole environment (`extendEnv: false`) in which npm, npx and pnpm know this registry and no other. */
  readonly env: Readonly<Record<string, string | undefined>>;
  publish(tarball: string): Promise<void>;
}

export async function startRegistry(): Promise<Registry> {
  const cwd = await scratchFolder();
  const server = execaNode(fileURLToPath(new URL('server.ts', import.meta.url)), {
    cwd,
    nodeOptions: ['--import', new URL('../guards/preload.ts', import.meta.url).href],
    stderr: 'inherit',
    reject: false,
  });
  afterTest(() => (server.kill(), server));
  const address = `//127.0.0.1:${Number(await server.getOneMessage())}/`;
  const url = `http:${address}`;

  const signUp = await fetch(`${url}-/user/org.couchdb.user:publisher`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'publisher', password: 'loopback-only' }),
  });
  const { token } = (await signUp.json()) as { token: string };
  await writeFile(join(cwd, 'npmrc'), `registry=${url}\n${address}:_authToken=${token}\n`);

  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^p?npm_|_proxy$/i.test(name))),
    npm_config_registry: url,
    npm_config_userconfig: join(cwd, 'npmrc'),
    npm_config_globalconfig: join(cwd, 'no-global-npmrc'),
    npm_config_cache: join(cwd, 'cache'),
    npm_config_update_notifier: 'false',
    npm_config_audit: 'false',
  };
  return {
    url,
    token,
    env,
    async publish(tarball) {
      // npm refuses a prerelease that names no dist-tag.
      const flags = [`--registry=${url}`, '--tag=latest'];
      await execa('npm', ['publish', tarball, ...flags], { cwd, env, extendEnv: false });
    },
  };
}
