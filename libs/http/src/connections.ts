/**
 * A private connection pool that follows the proxy settings and trusts the system's CA roots.
 * undici is imported by file, because its index replaces the global dispatcher that the host shares.
 */
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./undici-modules.d.ts" />
import { createSecureContext, getCACertificates } from 'node:tls';
import type { Dispatcher } from 'undici';
import connect from 'undici/lib/api/api-connect.js';
import request from 'undici/lib/api/api-request.js';
import BaseDispatcher from 'undici/lib/dispatcher/dispatcher.js';
import Dispatcher1Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js';
import EnvHttpProxyAgent from 'undici/lib/dispatcher/env-http-proxy-agent.js';
import { isLoopback, unquoted } from '@dsh-tack/credentials';
import type { Hop } from './exchange.ts';
import { proxyAddressOf } from './proxy-address.ts';
import { STREAM_ENCODING, streamedReply, type ReadGuard } from './streamed-reply.ts';

// A proxy tunnel needs this method, which the index would have added.
Object.assign(BaseDispatcher.prototype, { connect });

const DIRECT = 'direct';

export class Connections {
  readonly #agents = new Map<string, Dispatcher>();

  fetch(hop: Hop, proxyUrl: string): Promise<Response> {
    const { url, method, headers, body = null, signal } = hop;
    const dispatcher = new Dispatcher1Wrapper(this.#dispatcherFor(hop, proxyUrl));
    return fetch(url, { method, headers, body, signal, dispatcher, duplex: 'half', redirect: 'manual' });
  }

  /** Goes around `fetch`, whose copies of the request and layers of streams delay the first bytes of a reply. */
  async stream(hop: Hop<string | Uint8Array>, proxyUrl: string, guard: ReadGuard): Promise<Response> {
    const { url, method, headers, body = null, signal } = hop;
    const options = {
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: { ...Object.fromEntries(headers), 'accept-encoding': STREAM_ENCODING },
      body,
      signal,
      // As for `fetch`, so that both draw on the same connections.
      allowH2: false,
    };
    return streamedReply(await request.call(this.#dispatcherFor(hop, proxyUrl), options), guard);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.destroy()));
  }

  #dispatcherFor({ url, onSending }: Hop<unknown>, proxyUrl: string): Pick<Dispatcher, 'dispatch'> {
    // Unencrypted loopback traffic may carry a token, and no proxy could reach this machine's loopback.
    const agent = this.#agent(
      url.protocol === 'http:' && isLoopback(url.hostname) ? DIRECT : proxyFor(url, proxyUrl),
    );
    return {
      dispatch(options, handler) {
        const onRequestStart = handler.onRequestStart?.bind(handler);
        handler.onRequestStart = (...details) => {
          onSending();
          onRequestStart?.(...details);
        };
        return agent.dispatch(options, handler);
      },
    };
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
    httpProxy: route,
    httpsProxy: route,
    noProxy: unquoted(variable('no_proxy')),
    connect: tls,
    proxyTls: tls,
  });
}

/** An empty lower-case variable does not hide the upper-case one. */
function variable(name: string): string {
  return [process.env[name], process.env[name.toUpperCase()]].find(Boolean) ?? '';
}

/** Only the variable that applies is read, so a mistake in the other costs nothing. */
function proxyFor({ protocol }: URL, proxyUrl: string): string {
  if (proxyUrl !== '') return proxyAddressOf('proxyUrl', proxyUrl);
  const name = protocol === 'https:' && variable('https_proxy') ? 'https_proxy' : 'http_proxy';
  return proxyAddressOf(name.toUpperCase(), variable(name));
}
