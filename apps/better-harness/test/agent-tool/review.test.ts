import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from '@jest/globals';
import {
  accessibilityViolations,
  CopilotTranscript,
  openApp,
  openSettingsPage,
  scratchFolder,
  screenshot,
  startHost,
} from '@dsh-tack/testkit';
import { EDIT, shell } from '../report/sample.ts';

/** The model makes the call in the prompt, then repeats the result. */
const script = ({ prompt, toolResults: [result] }) =>
  result ?? { toolCalls: [JSON.parse(/call (\{.*\})/.exec(prompt)[1])] };
const call = (name, given) => `call ${JSON.stringify({ name, arguments: given })}`;

let host, session;
beforeAll(async () => {
  const copilot = await scratchFolder();
  const rows = [{ id: 'better-harness', config: { homes: { copilot } } }];
  host = await startHost({ plugins: ['better-harness'], script, rows });
  host.watchSecret('CANARY-');
  await new CopilotTranscript(host.workspace)
    .prompt('CANARY-prompt')
    .respond({ inputTokens: 1234, outputTokens: 56, calls: [EDIT, shell('npm test', 1)] })
    .saveIn(copilot);
  session = await host.newSession();
});

test('the tool, the command and the skill each lead to the review', async () => {
  const command = (line) =>
    host.evaluate(
      async (ctx, [id, line]) =>
        (await ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal)).result,
      [session.id, line],
    );

  expect(await command('/harness-review')).toEqual({
    kind: 'success',
    text: expect.stringMatching(/\(1 of 1 .*\n {2}Fix: /),
  });
  expect((await command('/harness-review 1999-01-01 2000-01-01 zh')).text).toContain('未找到该工作区的会话');
  expect(await command('/harness-review soon')).toEqual({
    kind: 'error',
    text: expect.stringContaining('Write it like'),
  });
  const atOnce = await host.evaluate(async (ctx, id) => {
    const stopper = new AbortController();
    const run = () => ctx.commands.execute(ctx.agents.get(id), '/harness-review', [], stopper.signal);
    const scans = Array.from({ length: 7 }, run);
    const { result } = await Promise.race(scans);
    stopper.abort();
    await Promise.allSettled(scans);
    return result;
  }, session.id);
  expect(atOnce).toEqual({ kind: 'error', text: expect.stringContaining('6 scans are running') });
  expect(host.model.requests).toEqual([]);

  const review = await session.ask(call('better_harness_sessions', { view: 'review', platform: 'copilot' }));
  expect(review.text).toMatch(/Input tokens 1,234[\s\S]*How to verify: .*\n {2}Evidence: GitHub Copilot CLI/);
  const skill = await (await host.newSession()).ask(call('skill', { name: 'better-harness' }));
  expect(skill.text).toMatch(/better_harness_sessions[\s\S]*npx --yes @dsh-tack\/better-harness@/);
  expect(skill.text).not.toContain('description:');

  await expect(
    host.call('better-harness/report', { workspace: await scratchFolder(), language: 'en' }),
  ).rejects.toThrow('not a workspace');
});

test('the page shows the report in a sandbox, and downloads it', async () => {
  const page = await openApp(host);
  const content = await openSettingsPage(page, 'Harness review');
  expect(await accessibilityViolations(page)).toEqual([]);
  await content.getByRole('button', { name: 'Review' }).click();

  const frame = content.locator('iframe');
  await frame.contentFrame().getByText('How to verify').first().waitFor();
  expect(await frame.getAttribute('sandbox')).toBe('');
  await screenshot(page, 'better-harness-page');

  const download = page.waitForEvent('download');
  await content.getByRole('button', { name: 'Download' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe(await frame.getAttribute('srcdoc'));
});
