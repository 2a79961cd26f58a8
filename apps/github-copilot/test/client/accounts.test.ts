import { expect, test } from '@jest/globals';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import {
  accessibilityViolations,
  eventually,
  openApp,
  openSettingsPage,
  screenshot,
} from '@dsh-tack/testkit';
import { startCopilotHost } from '../copilot-host.ts';

test('adding a work account, binding a folder, running the doctor, and a session’s account', async () => {
  const rig = await startCopilotHost({ token: null });
  await rig.signIn(CLIENT_IDS.oauthApp);
  const session = await rig.session();
  const page = await openApp(rig.host);
  const content = await openSettingsPage(page, 'GitHub Copilot');
  const press = (name, within = content) => within.getByRole('button', { name, exact: true }).click();
  const approveAs = async (account) => {
    await press('Sign in with GitHub');
    rig.copilot.login.decide(await content.getByText(/^[\dA-F]{4}-[\dA-F]{4}$/).textContent(), account);
  };

  await press('Add account');
  await content.getByLabel('The Copilot editor app').check();
  await approveAs(newAccount({ login: 'at-work' }));
  const work = content.getByRole('listitem', { name: 'at-work' });
  await press('Reauthorise', work);
  await approveAs(rig.copilot.account);
  await content.getByText('demo-user approved the code').waitFor();

  await press('Bind a folder');
  await content.getByLabel('Full path').fill('work');
  await content.getByLabel('Account', { exact: true }).selectOption({ label: 'at-work' });
  await press('Bind');
  await content.getByText('There is no such folder').waitFor();
  await content.getByLabel('Workspace', { exact: true }).selectOption({ index: 1 });
  await press('Bind');
  await content.getByText('→ at-work').waitFor();
  await work.scrollIntoViewIfNeeded();
  await screenshot(page, 'copilot-accounts');
  await press('Make default', work);
  await work.getByText('· Default').waitFor();

  await press('Run checks');
  await content
    .getByRole('table', { name: 'at-work' })
    .getByText('an exchanged token')
    .scrollIntoViewIfNeeded();
  await screenshot(page, 'copilot-doctor');
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await session.ask('Go');
  await page.getByText('Scripted session').first().click();
  await page.getByRole('button', { name: /^at-work · / }).click();
  await page.getByRole('dialog').getByText('folder is bound to this account').waitFor();
  await screenshot(page, 'copilot-turn-account');
  await page.keyboard.press('Escape');

  await rig.call('unbindFolder', { folder: Object.keys((await rig.call('status')).bindings)[0] });
  const nextTurnBecomes = (source) =>
    eventually(async () =>
      expect(await rig.call('sessionAccount', { session: session.id })).toMatchObject({ source }),
    );
  await page.locator('button[popovertarget]').click();
  await page.getByLabel('Account for this session').selectOption({ label: 'demo-user' });
  await nextTurnBecomes('session');
  await page.getByRole('switch', { name: 'Follow the default', checked: false }).click();
  await nextTurnBecomes('default');
});
