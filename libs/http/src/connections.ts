/**
 * A private connection pool that follows the proxy settings and trusts the system's CA roots.
 * undici is imported by file, because its index replaces the global dispatcher that the host shares.
 */
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./undici-modules.d.ts" />
import { createSecureContext, getCACertificates } from 'node:tls';
import type { Dispatcher } from 'undici';
import connect from 'undici/lib/api/api-connect.js';
import BaseDispatcher from 'undici/lib/dispatcher/dispatcher.js';
import Dispatcher1Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js';
import EnvHttpProxyAgent from 'undici/lib/dispatcher/env-http-proxy-agent.js';
import { isLoopback } from '@dsh-tack/credentials';

// A proxy tunnel needs this method, which the index would have added.
Object.assign(BaseDispatcher.prototype, { connect });

const DIRECT = 'direct';

export class Connections {
  readonly #agents = new Map<string, Dispatcher>();

  /** A dispatcher for Node's `fetch`. `onSending` is called once a connection is open and bytes may leave. */
  dispatcherFor(url: URL, proxyUrl: string, onSending: () => void): NonNullable<RequestInit['dispatcher']> {
    // Unencrypted loopback traffic may carry a token, and no proxy could reach this machine's loopback.
    const agent = this.#agent(url.protocol === 'http:' && isLoopback(url.hostname) ? DIRECT : proxyUrl);
    return new Dispatcher1Wrapper({
      dispatch(options, handler) {
        const onRequestStart = handler.onRequestStart?.bind(handler);
        handler.onRequestStart = (...details) => {
          onSending();
          onRequestStart?.(...details);
        };
        return agent.dispatch(options, handler);
      },
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.destroy()));
  }

  #agent(route: string): Dispatcher {
    const agent = this.#agents.get(route) ?? createAgent(route);
    this.#agents.set(route, agent);
    return agent;
  }
}

function createAgent(route: string): Dispatcher {
  // The client keeps its own deadlines, which may be longer than undici's defaults.
  const noDeadlines = { headersTimeout: 0, bodyTimeout: 0 };
  if (route === DIRECT) return new EnvHttpProxyAgent({ ...noDeadlines, httpProxy: '', httpsProxy: '' });

  const roots = new Set([...getCACertificates('default'), ...getCACertificates('system')]);
  const tls = { secureContext: createSecureContext({ ca: [...roots] }) };
  return new EnvHttpProxyAgent({
    ...noDeadlines,
    httpProxy: withScheme(route || variable('http_proxy')),
    httpsProxy: withScheme(route || variable('https_proxy')),
    noProxy: variable('no_proxy'),
    connect: tls,
    proxyTls: tls,
  });
}

/** An empty lower-case variable does not hide the upper-case one. */
function variable(name: string): string {
  return [process.env[name], process.env[name.toUpperCase()]].find(Boolean) ?? '';
}

/** curl and git accept `proxy:8080`, so that is how many people set these variables. */
function withScheme(proxy: string): string {
  return proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`;
}
