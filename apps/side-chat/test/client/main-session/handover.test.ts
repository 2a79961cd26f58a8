import { expect, test } from '@jest/globals';
import { eventually, openSession } from '@dsh-tack/testkit';
import { addSession, hasFocus, sharePage } from '../../fixtures/page.ts';
import { agentsReleased, lastRequest, releaseAtOnce, shareHost } from '../../fixtures/side.ts';

const nextMain = shareHost();
const { showPanel } = sharePage();

test("S6: an answer joins what is typed in main's draft, also from beside another session after a reload", async () => {
  const { host, main } = await nextMain();
  await addSession(host, 'Release notes');
  const { page, log, ask, button, mainInput } = await showPanel(host, main);
  const draftWithAnswer = /^Typed first\n\n.*side chat[\s\S]*Which index\?[\s\S]*USE-INDEX-7\s*$/i;
  const expectDraft = () =>
    eventually(async () => expect(await mainInput.inputValue()).toMatch(draftWithAnswer));
  host.model.script = () => 'USE-INDEX-7';
  await ask('Which index?');
  await mainInput.fill('Typed first');
  await button('Send to main').click();
  await expectDraft();
  expect([host.model.requests.length, await hasFocus(mainInput)]).toEqual([3, true]);

  await mainInput.fill('Typed first');
  await openSession(page, 'Release notes');
  await page.getByText('About Release notes').waitFor();
  await mainInput.fill('Elsewhere');
  await page.reload();
  await button('All side chats').click();
  await button(/^Which index\?/).click();
  await button('Send to main').click();
  await expectDraft();
  await log.getByText('USE-INDEX-7').waitFor();

  host.model.script = () => 'Main has it';
  await mainInput.press('Enter');
  await page.getByText('Main has it').waitFor();
  expect(JSON.stringify(lastRequest(host).messages).match(/USE-INDEX-7/g)).toHaveLength(1);
  await openSession(page, 'Release notes');
  await eventually(async () => expect(await mainInput.inputValue()).toBe('Elsewhere'));
});

test('S4: a chat outlives idling and a restart, and "keep as session" opens a session that goes on', async () => {
  const { host, main } = await nextMain();
  await releaseAtOnce(host);
  host.model.script = ({ prompt }) => `Answer ${/Question (\d)/.exec(prompt)?.[1]}`;
  const { page, panel, opener, log, ask, button, mainInput } = await showPanel(host, main);
  for (const turn of [1, 2]) {
    await ask(`Question ${turn}`);
    await log.getByText(`Answer ${turn}`).waitFor();
  }
  await opener.click();
  await agentsReleased(host);
  await host.restart();
  await page.reload();
  await opener.click();
  await log.getByText('Answer 2').waitFor();
  await ask('Question 3');
  await log.getByText('Answer 3').waitFor();

  await button('Keep as session').click();
  await panel.waitFor({ state: 'detached' });
  const conversation = page.locator('[data-conversation-scroll]');
  await conversation.getByText('Answer 3').waitFor();
  await mainInput.fill('Question 4');
  await mainInput.press('Enter');
  await conversation.getByText('Answer 4').waitFor();
  expect(JSON.stringify(lastRequest(host).messages).match(/Answer \d/g)).toEqual([
    'Answer 1',
    'Answer 2',
    'Answer 3',
  ]);
});
