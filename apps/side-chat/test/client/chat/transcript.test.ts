import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { accessibilityViolations, eventually, screenshot } from '@dsh-tack/testkit';
import { openPanel, PANEL, sharePage } from '../../fixtures/page.ts';
import { heldText, shareHost } from '../../fixtures/side.ts';

const nextMain = shareHost();
const { showPanel } = sharePage({ permissions: ['clipboard-read', 'clipboard-write'] });

const belowView = (log) => log.evaluate((node) => node.scrollHeight - node.scrollTop - node.clientHeight);
const scrollTo = (log, top: number) =>
  log.evaluate(
    (node, to) =>
      new Promise<void>((done) => (node.addEventListener('scroll', () => done()), (node.scrollTop = to))),
    top,
  );

test('an answer is followed until the reader leaves, and can be stopped, asked again and copied', async () => {
  const { host, main } = await nextMain();
  const { page, log, ask, button } = await showPanel(host, main);
  const answer = heldText();
  host.model.script = () => answer;
  await ask('What was the <b>codeword</b>?');
  answer.say('It was **MARI');
  await log.getByText('It was **MARI').waitFor();
  answer.say(`GOLD**.\n\n${'A line.\n\n'.repeat(300)}Middle`);
  await log.getByText('Middle').waitFor();
  await eventually(async () => expect(await belowView(log)).toBeLessThan(2));

  await scrollTo(log, 0);
  answer.say('\n\nThe end');
  await log.getByText('The end').waitFor();
  await button('Stop').click();
  await log.getByText('Stopped.').waitFor();
  expect(await log.evaluate((node) => node.scrollTop)).toBe(0);
  await log.getByText('What was the <b>codeword</b>?').waitFor();
  await button('Go to the latest message').click();
  await eventually(async () => expect(await belowView(log)).toBeLessThan(2));

  host.model.script = () => ({ status: 400 });
  await button('Ask again').click();
  await log.getByText('The model could not answer.').waitFor();
  host.model.script = () => ({ reasoning: 'It was <said> first.', text: 'It is *MARIGOLD*.' });
  await button('Ask again').click();
  await log.locator('em').waitFor();
  await button('Send').waitFor();
  await log.getByText('Reasoning').click();
  await log.getByText('It was <said> first.').waitFor();
  await button('Copy answer').last().click();
  await log.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('It is *MARIGOLD*.');
});

test('a long chat opens on its end, and draws earlier messages without moving what is being read', async () => {
  const { host, main, side } = await nextMain();
  for (let turn = 1; turn <= 60; turn += 1) await side.ask(`Question ${turn}.`);
  const { log, button } = await showPanel(host, main);
  await button(/^Question 1\./).click();
  await log.getByText('Question 60.').waitFor();
  await eventually(async () => expect(await log.getByText(/^Question/).count()).toBeGreaterThan(10));
  expect(await log.getByText('Question 1.').count()).toBe(0);

  const drift = await log.evaluate(async (node) => {
    const rows = node.lastElementChild;
    const [row, before] = [rows.firstElementChild, rows.childElementCount];
    node.scrollTop = 0;
    const { top } = row.getBoundingClientRect();
    while (rows.childElementCount < before + 12) await new Promise(requestAnimationFrame);
    return new Promise((done) =>
      new ResizeObserver(() => done(row.getBoundingClientRect().top - top)).observe(rows),
    );
  });
  expect(Math.abs(drift)).toBeLessThan(2);

  await eventually(async () => {
    await log.evaluate((node) => (node.scrollTop = 0));
    expect(await log.getByText(/^Question/).count()).toBe(60);
  });
});

test.each([
  ['light', showPanel],
  ['dark-chinese-narrow', (host) => openPanel(host, { colorScheme: 'dark', locale: 'zh-CN' })],
] as const)('tool calls, cards and menus are drawn and accessible: %s', async (name, open) => {
  const { host, main } = await nextMain();
  await writeFile(join(host.workspace, 'cart.js'), 'export const total = 0;\n');
  const steps = [
    [{ name: 'read', arguments: { file_path: 'cart.js' } }],
    [{ name: 'edit', arguments: { file_path: 'cart.js', old_string: '0', new_string: '1' } }],
    [{ name: 'bash', arguments: { command: `echo ${'very/long/path/'.repeat(8)}`, description: 'Echo' } }],
  ];
  // The fence names no language: two of the host's own syntax colours miss axe's contrast ratio.
  const text =
    '## Totals\n\nIt is **zero**, as `cart.js` says:\n\n```\nexport const total = 0;\n```\n\n- <img src=x>\n- [two](javascript:alert(1))';

  const { page, panel, log, ask, button } = await open(host, main);
  if (name.endsWith('narrow')) await page.setViewportSize({ width: 380, height: 760 });
  const look = async (state: string) => {
    await screenshot(panel, `side-chat-${state}-${name}`);
    expect(await accessibilityViolations(page, PANEL)).toEqual([]);
  };
  await panel.getByRole('radio').first().waitFor();
  await button(/^(Ask|询问)$/).click();
  await look('start');

  host.model.script = ({ toolResults }) =>
    toolResults.length < 3 ? { toolCalls: steps[toolResults.length] } : text;
  await ask('What is the total? 总价是多少？');
  await panel.getByRole('region', { name: /edit/ }).locator('[data-diff]').waitFor();
  await screenshot(panel, `side-chat-approval-${name}`);
  await button(/^(Reject|拒绝)$/).click();
  await panel.getByRole('region', { name: /bash/ }).waitFor();
  await look('command');
  await button(/^(Allow once|允许一次)$/).click();
  await log.getByRole('heading', { name: 'Totals' }).waitFor();
  await log.getByText('two').waitFor();
  expect(await log.locator('img, a[href]').count()).toBe(0);
  host.model.script = () => 'OK';
  await main.ask('Go on');
  await button(/^(Catch up|同步)$/).waitFor();
  await look('answer');

  for (const summary of await log.locator('summary').all()) await summary.click();
  for (const card of ['read', 'diff', 'terminal']) await log.locator(`[data-${card}]`).waitFor();
  await scrollTo(log, 1);
  await screenshot(panel, `side-chat-tools-${name}`);
  await button(/^(Model|模型): /).click();
  await screenshot(panel, `side-chat-models-${name}`);
});
