/** The model seams against a strict double of the packages of DSH 0.1.1 and later. It is not the real host. */
import { expect, jest, test } from '@jest/globals';
import { streamThroughPi } from '../../src/models/pi-bridge.ts';
import { ModelFailure, registerProvider } from '../../src/models/provider.ts';

class LlmError extends Error {
  constructor(message, code, details) {
    super(message);
    Object.assign(this, { code, status: details.status });
  }
}

class LlmAdapter {
  async prepareCall(route, model) {
    return { model: await this.resolveModel(route, model) };
  }
}

class PiAiAdapter {
  constructor(options) {
    this.options = options;
  }

  async *stream(request) {
    const { auth, profiles } = this.options;
    const profile = profiles().get(request.provider);
    const ambient = (await auth.credentials.read(request.provider)) ?? (await auth.authContext.env('KEY'));
    if (ambient !== undefined || profile.modelErrors.has(request.model)) throw new Error('Refused');
    if (!(profile.requestImagePixelBudget > 0 && profile.requestImageMaxBytes > 0))
      throw new Error('No budget');
    const model = profile.piProvider.getModels().find(({ id }) => id === request.model);
    const messages = await Promise.all(request.messages.map((message) => this.#translated(message)));
    yield* profile.piProvider.streamSimple(model, { messages }, {});
  }

  async #translated(message) {
    if (message.image === undefined) return message;
    const { data, mediaType } = await this.options.resolveAttachments().readImageRequest(message.image, {});
    return { content: [{ type: 'image', data: Buffer.from(data).toString('base64'), mimeType: mediaType }] };
  }
}

jest.unstable_mockModule('@deepseek-ai/dsh-llm', () => ({ LlmAdapter, LlmError }));
jest.unstable_mockModule('@deepseek-ai/dsh-llm-pi-ai', () => ({ PiAiAdapter }));

async function register(resolveModel) {
  const host = { adapter: undefined, reloads: 0, dispose: undefined };
  const ctx = {
    effect: (start) => (host.dispose = start()),
    llm: {
      registerAdapter(_routes, adapter) {
        host.adapter = adapter;
        return { replace: () => (host.reloads += 1) };
      },
    },
  };
  return { host, announce: await registerProvider(ctx, { route: 'ours', name: 'Ours', resolveModel }) };
}

test('a provider inherits the methods that a later host calls', async () => {
  const { host } = await register(async (provider, id) => ({ provider, id }));
  expect(await host.adapter.prepareCall('ours', 'm')).toEqual({ model: { provider: 'ours', id: 'm' } });
});

test("a failure to resolve a model reaches the host as the host's own error", async () => {
  const failure = new ModelFailure({ code: 'AUTH', message: 'No.', status: 401 });
  const { host } = await register(() => Promise.reject(failure));
  const error = await host.adapter.prepareCall('ours', 'm').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LlmError);
  expect(error).toMatchObject({ code: 'AUTH', status: 401 });
});

test('a disposed provider no longer reloads the pickers', async () => {
  const { host, announce } = await register();
  announce();
  host.dispose();
  announce();
  expect(host.reloads).toBe(1);
});

const transport = {
  model: { id: 'inner', provider: 'wire' },
  async *send(context) {
    yield* context.messages;
  },
};

test('the bridge supplies what a later pi-ai adapter requires', async () => {
  const chunks = await streamThroughPi({}, { provider: 'ours', model: 'auto', messages: ['hi'] }, transport);
  expect(await Array.fromAsync(chunks)).toEqual(['hi']);
});

test('an image that a later host cannot read becomes a note, and the others stay', async () => {
  const store = new (class {
    #kept = { data: Buffer.from('png'), mediaType: 'image/png' };
    async readImageRequest({ isLost }) {
      if (isLost) throw new Error('ENOENT');
      return this.#kept;
    }
  })();
  const messages = [{ image: { isLost: true } }, { image: {} }];
  expect(await Array.fromAsync(await streamThroughPi({ get: () => store }, { messages }, transport))).toEqual(
    [
      { content: [{ type: 'text', text: expect.stringContaining('left out') }] },
      { content: [{ type: 'image', data: btoa('png'), mimeType: 'image/png' }] },
    ],
  );
});
