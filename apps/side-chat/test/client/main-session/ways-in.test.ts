import { expect, test } from '@jest/globals';
import { eventually, screenshot } from '@dsh-tack/testkit';
import { hasFocus, sharePage } from '../../fixtures/page.ts';
import { shareHost } from '../../fixtures/side.ts';

const nextMain = shareHost();
const { showMain } = sharePage();

test('/side asks in a new chat and shows it, and alone it only opens the panel', async () => {
  const { host, main, side } = await nextMain();
  await side.ask('An older chat');
  const { panel, opener, log, mainInput } = await showMain(host, main);
  host.model.script = () => 'It is MARIGOLD';
  await mainInput.pressSequentially('/side Codeword?');
  await mainInput.press('Enter');
  await log.getByText('It is MARIGOLD').waitFor();
  expect((await main.events()).filter(({ type }) => type === 'turn/start')).toHaveLength(1);

  await opener.click();
  await mainInput.pressSequentially('/side ');
  await mainInput.press('Enter');
  await panel.waitFor();
  expect(await host.call('side-chat/list')).toHaveLength(2);
});

test('"ask about this" quotes a message or a selection, by pointer and by shortcut', async () => {
  const { host, main } = await nextMain();
  host.model.script = () => 'Use a **covering** index.\n\nThen vacuum.';
  await main.ask('How do I speed it up?');
  const { page, panel, log, ask, input, mainInput } = await showMain(host, main);
  const conversation = page.locator('[data-conversation-scroll]');
  const offer = page.getByRole('button', { name: 'Ask about this', exact: true });
  const askWithQuote = async (question) => {
    await eventually(async () => expect(await hasFocus(input)).toBe(true));
    host.model.script = () => `Re: ${question}`;
    await ask(question);
    await log.getByText(`Re: ${question}`).waitFor();
    return host.model.requests.at(-1).prompt;
  };

  await conversation.getByText('covering').dblclick();
  await offer.waitFor();
  await screenshot(page, 'side-chat-selection');
  await offer.click();
  await panel.getByText('covering').waitFor();
  expect(await askWithQuote('Meaning?')).toMatch(/"covering"[\s\S]*Meaning\?/);

  await page.getByRole('button', { name: 'Ask about this in a side chat' }).last().click();
  expect(await askWithQuote('Why?')).toMatch(
    /"Use a \*\*covering\*\* index\.[\s\S]*Then vacuum\.[\s\S]*Why\?/,
  );

  await conversation.getByText('Then vacuum.').click({ clickCount: 3, position: { x: 5, y: 5 } });
  await offer.waitFor();
  await page.keyboard.press("Control+'");
  expect(await askWithQuote('When?')).toMatch(/"Then vacuum\."[\s\S]*When\?/);
  expect(await host.call('side-chat/list')).toHaveLength(1);

  await log.getByText('Re: When?').selectText();
  await mainInput.fill('Not a message');
  await mainInput.selectText();
  expect(await offer.count()).toBe(0);
});
