/** Calls and histories as plain data, for the tests of the budget and of compaction. */
import { settingsDefinition } from '../../src/settings.ts';

const message = (role, source, content) => ({ id: crypto.randomUUID(), role, source, content });
const text = (words) => ({ type: 'text', text: words });

export const prompt = (words) => message('user', { kind: 'user' }, [text(words)]);
export const context = (words) => message('user', { kind: 'plugin', plugin: 'host' }, [text(words)]);
export const reply = (words, ...callIds) =>
  message('assistant', { kind: 'model' }, [
    text(words),
    ...callIds.map((id) => ({ type: 'tool-call', id, name: 'bash', arguments: `{"run":"${id}"}` })),
  ]);
export const result = (callId, words) =>
  message('user', { kind: 'tool', callId }, [
    { type: 'tool-result', toolCallId: callId, content: [text(words)] },
  ]);

/** Text that is estimated at this many tokens. */
export const filler = (tokens) => 'x'.repeat(tokens * 3.5);

export const callOf = ({ model, settings, turn, purpose = 'turn' } = {}) => ({
  purpose,
  initiator: 'agent',
  model: { promptTokens: 100_000, windowTokens: 400_000, outputTokens: 32_000, efforts: [], ...model },
  turn: { session: 's', number: 1, settings: settingsDefinition.schema.parse(settings ?? {}), ...turn },
});
