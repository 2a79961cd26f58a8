/** Runs `git clone` through the host's subprocess service. */
import type {} from '@deepseek-ai/dsh-subprocess';
import { Authorization, readSecret, Secret } from '@dsh-tack/credentials';
import { service } from '@dsh-tack/host';
import type { GitHub } from '../../api/connector.ts';
import { Refusal } from '../../api/errors.ts';
import type { Details } from '../lookup.ts';
import { gitEnvironment, type Connection } from './environment.ts';
import { explainFailure, wantsCredentials } from './failure.ts';

const MAX_OUTPUT_BYTES = 64 * 1024;
const GRACE_MS = 3000;

export interface Clone {
  readonly source: Details;
  readonly ref: string | undefined;
  readonly depth: number | undefined;
}

export async function cloneInto(
  folder: string,
  { source, ref, depth }: Clone,
  github: GitHub,
): Promise<void> {
  // From the settings and the checked name, never from an address in a reply.
  const url = new URL(`${github.site.webUrl}/${source.full_name}.git`);
  const options = [...(ref ? [`--branch=${ref}`] : []), ...(depth ? [`--depth=${depth}`] : [])];
  const attempt = (authorization?: string): Promise<string | undefined> =>
    runClone(folder, options, { url, authorization, proxyUrl: github.settings.proxyUrl }, github);

  const authorization = await authorizationFor(url, github);
  let complaint = await attempt(source.private ? authorization : undefined);
  // An Enterprise Server in private mode wants a token for its public repositories too.
  if (complaint !== undefined && !source.private && authorization && wantsCredentials(complaint))
    complaint = await attempt(authorization);
  if (complaint !== undefined) throw explainFailure(complaint, source, github.token);
}

async function authorizationFor(url: URL, { ctx, settings, site }: GitHub): Promise<string | undefined> {
  const credential = await readSecret(ctx, settings.credentialRef);
  if (credential === undefined) return undefined;
  const basic = new Secret(Buffer.from(`x-access-token:${credential.secret.reveal()}`).toString('base64'));
  return new Authorization(basic, site.webUrl, 'Basic').headerFor(url);
}

/** Gives git's complaint, or nothing when it succeeded. */
async function runClone(
  cwd: string,
  options: readonly string[],
  connection: Connection,
  { ctx, signal }: GitHub,
): Promise<string | undefined> {
  const subprocess = service(ctx, 'subprocess');
  const git = await subprocess.resolveExecutable('git').catch(() => {
    throw new Refusal(501, 'git was not found on the PATH of DSH. Install git 2.31 or later.');
  });
  const output = { maxBytes: MAX_OUTPUT_BYTES };
  const child = subprocess.spawn({
    argv: [git, 'clone', '--quiet', '--no-recurse-submodules', ...options, '--', connection.url.href, '.'],
    ...{ cwd, signal, graceMs: GRACE_MS, env: gitEnvironment(connection, process.env) },
    stdio: { stdin: 'ignore', stdout: output, stderr: output },
  });
  const { exitCode } = await child.done;
  if (exitCode === 0) return undefined;
  // Git's helpers must be gone before their files are removed.
  child.terminate();
  await child.waitForExit();
  signal.throwIfAborted();
  return child.collected.stderr?.readFrom(0).text ?? '';
}
