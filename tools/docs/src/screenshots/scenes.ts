/** For each plugin, the steps of the demo that lead to its picture. Each gives the page to photograph. */
import type { Page } from 'playwright-core';
import { openSettingsPage, type Demo } from '@dsh-tack/testkit';

type Scene = (page: Page, demo: Demo) => Promise<Page>;

export const SCENES: Readonly<Record<string, Scene>> = {
  async 'github-copilot'(page, demo) {
    const settings = await openSettingsPage(page, 'GitHub Copilot');
    await settings.getByLabel('The Copilot editor app').check();
    await settings.getByRole('button', { name: 'Sign in with GitHub' }).click();
    const code = await settings.getByText(/^\w{4}-\w{4}$/).innerText();
    const [github] = await Promise.all([
      page.context().waitForEvent('page'),
      settings.getByRole('link', { name: 'Open GitHub' }).click(),
    ]);
    await github.getByLabel('Code').fill(code);
    await github.getByRole('button', { name: 'Authorize' }).click();
    await settings.getByText('Signed in as').waitFor();
    await page.keyboard.press('Escape');

    await page.getByRole('button', { name: /^Select model/ }).click();
    await page.getByRole('menuitem', { name: /^Model/ }).click();
    await page.getByRole('menuitemradio', { name: /Balance/ }).click();
    await page.getByRole('button', { name: /^Select model, current .*Balance/ }).waitFor();
    await send(page, typedIn(demo, /^What does/));
    await page.getByText('price times quantity').waitFor();
    await page
      .getByRole('button', { name: /^demo-user ·/ })
      .first()
      .click();
    await page
      .getByRole('dialog')
      .getByText(/credits?$/)
      .first()
      .waitFor();
    return page;
  },

  async 'github-companion'(page, demo) {
    const settings = await openSettingsPage(page, 'GitHub');
    const account = settings.getByRole('region', { name: 'Account' });
    await account.getByLabel('Token').fill(typedIn(demo, /^gh/));
    await account.getByRole('button', { name: 'Save' }).click();
    await account.getByText('as demo-user').waitFor();
    await settings.getByRole('switch', { name: 'Branches, commits, pull requests' }).click();
    await settings.getByText('Saved', { exact: true }).waitFor();
    await page.keyboard.press('Escape');

    await send(page, typedIn(demo, /^Fix/));
    for (const change of ['create branch', 'Count each item', 'open a pull request', 'Use the right field']) {
      const prompt = page.locator('[data-approval-key]', { hasText: change });
      await prompt.getByRole('button', { name: 'Allow once' }).click();
    }
    await page.locator('[data-approval-key]', { hasText: 'merge pull request' }).waitFor();
    return page;
  },

  async channels(page, demo) {
    const chat = await page.context().newPage();
    await chat.goto(/Open (http:\S+) which stands in/.exec(demo.output)?.[1] ?? '');
    const write = async (words: string, answer: string): Promise<void> => {
      await chat.getByRole('textbox').fill(words);
      await chat.getByRole('button', { name: 'Send' }).click();
      await chat.locator('#log .bot', { hasText: answer }).waitFor();
    };
    const settings = await openSettingsPage(page, 'Channels');
    await settings.getByRole('button', { name: 'Get a pairing code' }).click();
    await write(await settings.getByLabel('Pairing code').innerText(), 'Paired');
    await write(typedIn(demo, /^Send/), 'Allow');
    return chat;
  },

  async 'side-chat'(page, demo) {
    await send(page, typedIn(demo, /^Plan/));
    await page.getByText('Round the result to cents.').waitFor();
    await send(page, '/side What is the main agent planning?');
    await page.getByText('goes on undisturbed.').waitFor();
    return page;
  },

  async 'better-harness'(page) {
    const settings = await openSettingsPage(page, 'Harness review');
    await settings.getByRole('button', { name: 'Review' }).click();
    await settings.getByRole('button', { name: 'Full screen' }).click();
    await page.locator(':fullscreen').waitFor();
    await settings.locator('iframe').contentFrame().getByText('Claude Code').first().waitFor();
    return page;
  },
};

/** The words that the demo's guide says to type, so that a picture shows what a newcomer will see. */
function typedIn({ output }: Demo, pattern: RegExp): string {
  const words = output.split('`').find((part, index) => index % 2 === 1 && pattern.test(part));
  if (words === undefined) throw new Error(`No step of the demo's guide matches ${String(pattern)}.`);
  return words;
}

async function send(page: Page, prompt: string): Promise<void> {
  await page.locator('[data-conversation-scroll] textarea:enabled').fill(prompt);
  await page.keyboard.press('Enter');
}
