import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { chatModel, MODELS } from '@dsh-tack/stand-ins/copilot';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { startCopilotHost, TOKEN_REF } from '../copilot-host.ts';

const SAVE = '**/github-copilot/settings/save';
const token_prices = { batch_size: 1e6, default: { input_price: 500, output_price: 2500 } };
const models = [
  ...MODELS.map((model) => (model.id === 'birch-budget' ? { ...model, billing: undefined } : model)),
  {
    ...chatModel('elm', 'Elm', ['/responses']),
    model_picker_category: 'powerful',
    billing: { token_prices },
  },
  {
    ...chatModel('ash', 'Ash', ['/responses']),
    policy: { state: 'unconfigured', terms: 'See [terms](https://terms.example).' },
  },
];

let rig;
beforeAll(async () => {
  rig = await startCopilotHost({ account: { models } });
});

const saved = async () => (await rig.call('settings/read')).value;

async function inspect(page, name, selector) {
  await screenshot(page, `copilot-${name}`);
  expect(await accessibilityViolations(page, selector)).toEqual([]);
}

test('marks wait and save in turn, an unconfirmed one is read again, and terms need a click', async () => {
  const page = await openApp(rig.host);
  const content = await openSettingsPage(page, 'GitHub Copilot');
  const row = (name) => content.getByRole('listitem', { name });
  const press = (model, name) => row(model).getByRole('button', { name }).click();
  await row('Birch').getByText('Price unknown').waitFor();

  let gate = Promise.withResolvers();
  await page.route(SAVE, (route) => gate.promise.then(() => route.continue()));
  await press('Cedar', 'Exclude');
  await row('Maple').getByLabel('High cost').click();
  await row('Cedar').getByText('Saving…').waitFor();
  await row('Maple').getByText('Waiting…').waitFor();
  await inspect(page, 'models-saving');
  gate.resolve();
  await eventually(async () => expect(await row('Maple').getByLabel('High cost').isChecked()).toBe(true));
  expect(await saved()).toMatchObject({
    excludedModelIds: ['cedar-chat'],
    highCostModelIds: ['maple-messages'],
  });

  // The host stores the change, and its answer is lost.
  gate = Promise.withResolvers();
  let saves = 0;
  await page.route(SAVE, async (route) => {
    saves += 1;
    await Promise.all([route.fetch(), gate.promise]);
    await route.abort();
  });
  await press('Cedar', 'Restore');
  await press('Rowan', 'Exclude');
  gate.resolve();
  await row('Cedar').getByText('unconfirmed').waitFor();
  await inspect(page, 'models-unconfirmed');
  await press('Cedar', 'Retry');
  await row('Cedar').getByRole('button', { name: 'Exclude' }).waitFor();
  expect([saves, (await saved()).excludedModelIds]).toEqual([1, []]);
  await page.unroute(SAVE);

  await content.getByLabel('Follow parent model').click();
  await eventually(async () => expect((await saved()).followParentModel).toBe(true));

  await content.getByText('Not in the menu (2)').click();
  await row('Ash').getByText('terms: https://terms.example').waitFor();
  expect(rig.count('POST /models/ash/policy')).toBe(0);
  await press('Ash', 'Accept terms');
  await row('Ash').getByRole('button', { name: 'Exclude' }).waitFor();
  const account = (await rig.call('status')).accounts[0].id;
  await expect(rig.call('acceptModelTerms', { account, model: 'oak-locked' })).rejects.toThrow('no terms');
});

test('a turn explains its choice and exports the draws, and one that was stopped or failed still shows its account', async () => {
  const session = await rig.session('auto-balance');
  await session.ask('Refactor the parser');
  await rig.titled(session);
  const page = await openApp(rig.host);
  await openSession(page);
  const dialog = page.getByRole('dialog');

  await page.route('**/attribution', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: /maple-messages|elm/ }).click();
  await dialog.getByText('Unavailable').waitFor();
  await dialog.getByRole('button', { name: 'Retry' }).click();
  await dialog.getByText('Recorded model').waitFor();
  await dialog.getByText('Drawn from 2 candidates').waitFor();
  await dialog.getByText('Auto allocation observations').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Export JSON' }).click(),
  ]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toEqual(
    await rig.call('allocations', { session: session.id }),
  );
  await inspect(page, 'auto-turn', '[role=dialog]');
  await page.keyboard.press('Escape');

  const never = Promise.withResolvers();
  rig.copilot.chats.script = () => ({
    text: (async function* () {
      yield 'Half of an answer';
      await never.promise;
    })(),
  });
  await session.send('Refactor the lexer');
  await page.getByText('Half of an answer').waitFor();
  await rig.host.rpc('session.cancel', { sessionId: session.id });
  never.resolve();
  const unfinished = page.getByRole('button', { name: `${TOKEN_REF} · unfinished` });
  await unfinished.click();
  await dialog.getByText('Requested model').waitFor();
  await dialog
    .getByRole('definition')
    .filter({ hasText: /^Unknown$/ })
    .waitFor();
  await inspect(page, 'auto-cut', '[role=dialog]');
  await page.keyboard.press('Escape');

  // Refused, and so free; then failed after Copilot took it; then stopped before any output.
  rig.copilot.chats.faults.push({ status: 400, body: 'no' });
  await session.ask('Refactor the printer');
  const error = JSON.stringify({ type: 'error', error: { message: 'invalid_request: no' } });
  rig.copilot.chats.faults.push({ status: 200, body: `event: error\ndata: ${error}\n\n` });
  await session.ask('Refactor the checker');
  await unfinished.nth(1).waitFor();
  rig.copilot.chats.faults.push('unanswered');
  await session.send('Refactor the linker');
  await eventually(() => expect(rig.copilot.chats.faults).toEqual([]));
  await rig.host.rpc('session.cancel', { sessionId: session.id });
  await unfinished.nth(2).waitFor();
  await screenshot(page, 'copilot-unanswered');
  await unfinished.nth(2).click();
  await dialog.getByText('The cost of one call is unknown').waitFor();
  await inspect(page, 'unanswered-turn', '[role=dialog]');
  expect(await unfinished.count()).toBe(3);
});

test('in Chinese, dark and narrow', async () => {
  const page = await openApp(rig.host, { locale: 'zh-CN', colorScheme: 'dark' });
  await openSession(page);
  await page.getByRole('button', { name: /maple-messages|elm/ }).click();
  await page.getByText('Auto 分配记录').click();
  await page.getByRole('button', { name: '导出 JSON' }).waitFor();
  await inspect(page, 'auto-zh-turn', '[role=dialog]');
  await page.keyboard.press('Escape');

  const content = await openSettingsPage(page, 'GitHub Copilot');
  await page.setViewportSize({ width: 560, height: 860 });
  await content.getByRole('listitem', { name: 'Elm' }).scrollIntoViewIfNeeded();
  await inspect(page, 'models-zh');
  expect(await content.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
