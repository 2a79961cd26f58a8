/** The environment of git's process. It is the only place where the token goes, and configuration given here is never saved. */
import { devNull } from 'node:os';
import { isLoopback } from '@dsh-tack/credentials';

/** These say where git, its configuration and its certificates are. Git's other variables can trace headers or redirect its files. */
const KEPT = /^GIT_(?:EXEC_PATH|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)|(?:PROXY_)?SSL_\w+)$/i;
const STALL_SECONDS = 120;

export interface Connection {
  readonly url: URL;
  /** The value of the `Authorization` header. */
  readonly authorization: string | undefined;
  readonly proxyUrl: string;
}

/** To be laid over `inherited`: `undefined` removes a variable. */
export function gitEnvironment(connection: Connection, inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const removed = Object.keys(inherited).filter((name) => /^GIT_/i.test(name) && !KEPT.test(name));
  const entries = configurationFor(connection);
  return {
    ...Object.fromEntries(removed.map((name) => [name, undefined])),
    ...{ GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '', GIT_LFS_SKIP_SMUDGE: '1', LC_ALL: 'C' },
    // The user's configuration can turn these on as well.
    ...{ GIT_TRACE2: '0', GIT_TRACE2_EVENT: '0', GIT_TRACE2_PERF: '0' },
    GIT_CONFIG_COUNT: String(entries.length),
    ...Object.fromEntries(entries.map(([key], index) => [`GIT_CONFIG_KEY_${index}`, key])),
    ...Object.fromEntries(entries.map(([, value], index) => [`GIT_CONFIG_VALUE_${index}`, value])),
  };
}

function configurationFor({ url, authorization, proxyUrl }: Connection): [string, string][] {
  // The longest URL wins, so nothing in the user's configuration outranks these.
  const http = `http.${url.href}`;
  // Unencrypted loopback traffic may carry the token, and no proxy could reach this machine's loopback.
  const isDirect = url.protocol === 'http:' && isLoopback(url.hostname);
  const entries: [string, string | undefined][] = [
    [`url.${url.href}.insteadOf`, url.href],
    // An empty value clears a list.
    ['credential.helper', ''],
    [`${http}.extraHeader`, ''],
    [`${http}.extraHeader`, authorization && `Authorization: ${authorization}`],
    // A redirect would take the header along, to a repository that the allowlist has not seen.
    [`${http}.followRedirects`, 'false'],
    [`${http}.proxy`, isDirect ? '' : proxyUrl || undefined],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', String(STALL_SECONDS)],
    // A hook would inherit the token, and a relative path to hooks would run the repository's own.
    ['core.hooksPath', devNull],
    ['core.fsmonitor', 'false'],
  ];
  return entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
}
