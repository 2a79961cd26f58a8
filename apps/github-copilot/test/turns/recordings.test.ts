/** Replies recorded from the real service, replayed through the packed plugin. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sharedFile } from '@dsh-tack/testkit';
import { repliesIn, startCopilotHost } from '../copilot-host.ts';

const folder = sharedFile('data/copilot');
const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');

(folder ? describe : describe.skip)('recordings', () => {
  let rig;
  const useModels = async (name) => {
    rig.copilot.account.models = JSON.parse(read(name)).data;
    await rig.call('refreshModels', { account: (await rig.call('status')).account.id });
  };
  beforeAll(async () => {
    rig = await startCopilotHost();
    await useModels('models-credits-plan-no-billing.json');
  });

  async function replay(model, ...streams) {
    rig.takeRequests();
    rig.copilot.chats.faults.push(...streams.map((body) => ({ status: 200, body })));
    const session = await rig.session(model);
    const turn = await session.ask('Go');
    expect(turn.reason).toEqual({ kind: 'completed' });
    return { session, turn, content: repliesIn(turn)[0].content, charge: (await rig.ledger(session))[0] };
  }

  test('a tool call whose chunks lack a role', async () => {
    const { content, charge } = await replay('gemini-2.5-pro', read('chat-stream-claude-tool-credits.sse'));
    expect(content).toEqual([
      { type: 'tool-call', id: 'toolu_REDACTED_1', name: 'get_weather', arguments: '{"city":"Paris"}' },
    ]);
    expect(charge.nanoAiu).toBe(83_900_000);
  });

  test('two tool calls after an empty first chunk, at a true cost of 0', async () => {
    const { content, charge } = await replay('gpt-4o', read('chat-stream-parallel-tools.sse'));
    expect(content).toMatchObject([
      { id: 'call_REDACTED_1', name: 'lookup_harbor_label', arguments: '{}' },
      { id: 'call_REDACTED_2', name: 'lookup_orchard_label', arguments: '{}' },
    ]);
    expect(charge).toMatchObject({ nanoAiu: 0, unknownBecause: null });
  });

  test('reasoning text, and a receipt that is zero until the last chunk', async () => {
    const { content, charge, turn } = await replay(
      'gemini-3.5-flash',
      read('chat-stream-gemini-reasoning.sse'),
    );
    expect(content).toEqual([
      { type: 'reasoning', text: expect.stringContaining('**Factoring N**') },
      { type: 'text', text: '120' },
    ]);
    expect(charge.nanoAiu).toBe(2_550_000);
    const { usage } = turn.events.find(({ type }) => type === 'assistant/message').data;
    expect(usage).toMatchObject({ outputTokens: 202, reasoningTokens: 199 });
  });

  test('a Responses stream with a new id on every event, whose final reasoning is sent back', async () => {
    const stream = read('responses-stream-reasoning.sse');
    const events = stream.match(/(?<=^data: ).*/gm).map((line) => JSON.parse(line));
    const { session, turn, charge } = await replay('gpt-5.3-codex', stream, stream);
    expect(turn.text).toBe(events.find(({ type }) => type === 'response.output_text.done').text);
    expect(charge.nanoAiu).toBe(614_775_000);

    await session.ask('Again');
    const { items } = rig.takeRequests()[1].conversation;
    expect(items.filter(({ kind }) => kind === 'reasoning')).toMatchObject([
      { seal: 'encrypted_content_REDACTED_2' },
    ]);
  });

  test('a whole Responses body, sent as the two events that end a stream', async () => {
    const { copilot_usage, ...response } = JSON.parse(read('responses-reply-credits.json'));
    const events = [
      { type: 'response.output_item.done', output_index: 0, item: response.output[0] },
      { type: 'response.completed', response, copilot_usage },
    ];
    const stream = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
    const { turn, charge } = await replay('gpt-5.3-codex', stream);
    expect(turn.text).toMatch(/^Refactoring is the process of improving a codebase’s/);
    expect(charge.nanoAiu).toBe(37_450_000);
  });

  test("each recorded 400 is explained in the service's words and not retried", async () => {
    for (const { status, body } of JSON.parse(read('errors-400.json'))) {
      rig.takeRequests();
      rig.copilot.chats.faults.push({ status, body });
      const { error } = (await (await rig.session('gpt-5.4')).ask('Go')).reason;
      expect(error).toMatchObject({ code: 'INVALID_REQUEST', status: 400 });
      expect(error.message).toContain(body.startsWith('{') ? JSON.parse(body).error.message : body.trim());
      expect(rig.takeRequests()).toHaveLength(1);
    }
  });

  test.each([
    ['models-credits-plan-no-billing.json', 14, 'claude-opus-4.7'],
    ['models-request-plan-multipliers.json', 23, 'gpt-41-copilot'],
  ])('%s: every model in the picker answers, at its highest effort', async (name, count, unusable) => {
    await useModels(name);
    const { models } = await rig.picker();
    expect(models).toHaveLength(count);
    expect(models.map(({ id }) => id)).not.toContain(unusable);

    const session = await rig.host.newSession();
    for (const { id, reasoning } of models) {
      await session.selectModel('copilot', id, reasoning?.efforts.at(-1).id);
      expect([id, (await session.ask('Go')).reason]).toEqual([id, { kind: 'completed' }]);
    }
  });
});
