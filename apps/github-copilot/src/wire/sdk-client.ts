/**
 * What pi-ai gets when it imports `openai` or `@anthropic-ai/sdk`: see `alias` in package.json.
 * The plugin has its own addresses, tokens, deadlines and errors, which leaves those SDKs a path and an event stream.
 */
import type { ServerSentEvent } from '@earendil-works/pi-ai/utils/sse';
import { eventLimit } from './event-limit.ts';
import { batchesIn } from './event-stream.ts';

export type Payload = Readonly<Record<string, unknown>>;

export interface Posting {
  readonly path: string;
  readonly payload: Payload;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Given to pi-ai as its `fetch`, which it only hands on. It gives a reply that was accepted, or throws. */
export type Post = (posting: Posting) => Promise<Response>;

const ANTHROPIC_VERSION = '2023-06-01';

export default class SdkClient {
  /** pi-ai resends some requests that fail with this class. None of ours does. */
  static readonly APIError = class extends Error {};

  readonly chat;
  readonly responses;
  readonly beta;

  constructor({ fetch: post }: { readonly fetch: Post }) {
    this.chat = { completions: openAiResource(post, '/chat/completions') };
    this.responses = openAiResource(post, '/responses');
    this.beta = { messages: anthropicResource(post) };
  }
}

function openAiResource(post: Post, path: string): object {
  return {
    create: (payload: Payload) => ({
      async withResponse() {
        const response = await post({ path, payload });
        return { response, data: openAiEvents(response) };
      },
    }),
  };
}

function anthropicResource(post: Post): object {
  return {
    create({ betas, ...payload }: Payload & { readonly betas?: readonly string[] }) {
      const headers = {
        'anthropic-version': ANTHROPIC_VERSION,
        ...(betas && { 'anthropic-beta': betas.join(',') }),
      };
      return {
        asResponse: () => post({ path: '/v1/messages?beta=true', payload, headers }).then(withEventLimit),
      };
    },
  };
}

/** pi-ai decodes these events itself. It gets only what it reads, since another stream in between would slow each chunk. */
function withEventLimit({ status, headers, body }: Response): object {
  const getReader = (stream: ReadableStream<Uint8Array>): object => {
    const [reader, limited] = [stream.getReader(), eventLimit()];
    return {
      async read() {
        const result = await reader.read();
        if (!result.done) limited(result.value);
        return result;
      },
      releaseLock: () => reader.releaseLock(),
    };
  };
  return { status, headers, body: body && { getReader: () => getReader(body) } };
}

async function* openAiEvents(response: Response): AsyncGenerator {
  for await (const events of batchesIn(response)) {
    for (const event of events) {
      if (event.data === '[DONE]') return;
      if (event.data !== '') yield parsed(event);
    }
  }
}

function parsed({ event, data }: ServerSentEvent): unknown {
  const value = JSON.parse(data) as { readonly error?: unknown } | null;
  const error = value?.error ?? (event === 'error' ? value : undefined);
  if (error) throw new Error(JSON.stringify(error));
  return value;
}
