/** Makes single calls inside a host, so that a test sees each outcome before the host retries or compacts. */
import { startCopilotHost } from '../copilot-host.ts';

export async function startWireHost(options) {
  const rig = await startCopilotHost(options);
  const changed = new Map();
  const save = async (key, to) => {
    const { value: values } = await rig.call('settings/read');
    if (!changed.has(key)) changed.set(key, values[key]);
    await rig.call('settings/save', { edits: [{ path: [key], from: values[key], to }] });
  };
  return {
    ...rig,
    async set(settings) {
      for (const [key, value] of Object.entries(settings)) await save(key, value);
    },
    async reset() {
      for (const [key, value] of changed) await save(key, value);
      changed.clear();
      rig.copilot.chats.script = () => 'OK';
      rig.takeRequests();
    },
    stream: (model, plan) => rig.host.evaluate(stream, { model, ...plan }),
  };
}

async function stream(ctx, { text = 'Go', abortAt, pauseMs, ...options }) {
  const abort = new AbortController();
  const prompt = {
    id: crypto.randomUUID(),
    role: 'user',
    source: { kind: 'user' },
    content: [{ type: 'text', text }],
  };
  const chunks = ctx.llm.stream({
    ...options,
    provider: 'copilot',
    messages: [prompt],
    signal: abort.signal,
  });
  if (abortAt === 'start') abort.abort();
  const outcome = { text: '' };
  for await (const chunk of chunks) {
    if (chunk.type === abortAt) abort.abort();
    if (chunk.type === 'block-start' && pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (chunk.type === 'text-delta') outcome.text += chunk.text;
    if (chunk.type === 'finish') Object.assign(outcome, chunk.reason);
  }
  return outcome;
}
