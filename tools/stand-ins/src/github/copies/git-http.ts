/** Git's smart HTTP for fetching: the real `git http-backend`, behind a check of the `Authorization` header. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { canSee } from '../access.ts';
import type { Reply } from '../exchange.ts';
import type { Repository, World } from '../world.ts';
import { hostingOf } from './state.ts';

export const GIT_ROUTE = /^\/([^/]+\/[^/]+)\.git(\/info\/refs\?service=git-upload-pack|\/git-upload-pack)$/;

export function answerGit(request: IncomingMessage, body: Buffer, world: World): Reply {
  const [, name = '', below = ''] = GIT_ROUTE.exec(request.url ?? '') ?? [];
  const basic = request.headers.authorization?.replace(/^basic /i, '');
  const caller = world.tokens.get(
    Buffer.from(basic ?? '', 'base64')
      .toString()
      .replace(/^[^:]*:/, ''),
  );
  const repository = world.repository(name);
  const isOpen = repository?.private === false && !hostingOf(world).isPrivateMode;

  if (caller === undefined && (basic !== undefined || !isOpen))
    return said(401, 'Invalid username or token.', { 'www-authenticate': 'Basic realm="GitHub"' });
  if (repository === undefined || !canSee(repository, caller)) return said(404, 'Repository not found.');
  if (repository.private && caller?.permissions && !caller.permissions.contents)
    return said(403, 'Write access to repository not granted.');
  if (repository.fullName.toLowerCase() !== name.toLowerCase())
    return said(301, 'Moved.', { location: `${world.urls.web}/${repository.fullName}.git${below}` });

  const folder = mkdtempSync(join(tmpdir(), 'git-stand-in-'));
  try {
    writeBare(folder, repository);
    return runBackend(folder, below, request, body);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function said(status: number, message: string, headers: Record<string, string> = {}): Reply {
  return { status, headers: { 'content-type': 'text/plain', ...headers }, body: Buffer.from(message) };
}

function writeBare(folder: string, { git, defaultBranch }: Repository): void {
  const write = (path: string, content: string | Buffer): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const name of ['objects', 'refs']) mkdirSync(join(folder, name));
  write('HEAD', `ref: refs/heads/${defaultBranch}\n`);
  for (const [name, sha] of git.refs) write(`refs/${name}`, `${sha}\n`);
  for (const [sha, { type, bytes }] of git.objects.raw) {
    const loose = Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]);
    write(`objects/${sha.slice(0, 2)}/${sha.slice(2)}`, deflateSync(loose));
  }
}

function runBackend(
  folder: string,
  below: string,
  { method, headers }: IncomingMessage,
  input: Buffer,
): Reply {
  const [PATH_INFO, QUERY_STRING] = below.split('?');
  const env = {
    ...{ PATH: process.env.PATH, GIT_PROJECT_ROOT: folder, GIT_HTTP_EXPORT_ALL: '1' },
    ...{ PATH_INFO, QUERY_STRING, REQUEST_METHOD: method, CONTENT_TYPE: headers['content-type'] },
    ...{
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      GIT_PROTOCOL: headers['git-protocol']?.toString(),
    },
  };
  const output = execFileSync('git', ['http-backend'], { env, input, maxBuffer: Infinity });
  const end = output.indexOf('\r\n\r\n');
  const type = /^Content-Type: (.*)/m.exec(output.toString('latin1', 0, end))?.[1] ?? '';
  return { status: 200, headers: { 'content-type': type }, body: output.subarray(end + 4) };
}
