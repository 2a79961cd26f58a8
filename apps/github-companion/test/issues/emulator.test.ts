/** A second opinion: an emulator of GitHub by other authors, which has no GraphQL. */
import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { GATE_OFF, runTool, SITE, startCompanion, TOKEN } from '../companion.ts';

test('an issue is opened, edited, commented on, read and listed', async () => {
  const emulator = await createEmulator({
    service: 'github',
    port: 0,
    seed: {
      tokens: { [TOKEN]: { login: 'acme' } },
      github: { users: [{ login: 'acme' }], repos: [{ owner: 'acme', name: 'site' }] },
    },
  });
  afterTest(() => emulator.close());
  const host = await startCompanion(emulator.url, { rows: [GATE_OFF] });
  const run = async (name, args) => (await runTool(host, `github_${name}`, { ...SITE, ...args })).text;

  expect(await run('create_issue', { title: 'Broken', body: '- [ ] one', labels: ['bug', 'old'] })).toContain(
    'acme/site#1',
  );
  const changes = {
    state: 'closed',
    add_labels: ['ui'],
    remove_labels: ['old'],
    add_assignees: ['@me'],
    body_edits: [{ old: '[ ]', new: '[x]' }],
    comment: 'Fixed',
  };
  expect(await run('update_issue', { issue_number: 1, ...changes })).toMatch(/^Updated .*\nDone: .*$/);
  expect(await run('get_issue', { issue_number: 1 })).toMatch(
    /closed.*Labels: bug, ui\nAssignees: acme.*- \[x\] one.*Fixed/s,
  );
  expect(await run('list_issues', { state: 'closed', labels: ['ui'] })).toContain(
    '#1 (closed) Broken [bug, ui] → acme 1 comment',
  );
});
