import { expect, test } from '@jest/globals';
import { eventually, screenshot } from '@dsh-tack/testkit';
import { openPanel } from '../../fixtures/page.ts';
import { startWithMain } from '../../fixtures/side.ts';

test('files arrive by button, paste and drop, never in main, and a refusal names the limit', async () => {
  const models = [{ id: 'deepseek-v4-flash' }, { id: 'vision', inputModalities: ['text', 'image'] }];
  const { host } = await startWithMain({ rows: [{ id: 'llm-deepseek', config: { models } }] });
  const { page, panel, input, log, ask, button } = await openPanel(host);
  const held = panel.getByRole('list', { name: 'Attached files' }).getByRole('listitem');
  const picture = [...(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } }))];
  const carrying = (name: string, type: string, bytes: number[]) =>
    page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name, file));
        return transfer;
      },
      { name, type, bytes },
    );

  const choosing = page.waitForEvent('filechooser');
  await button('Attach images or text files').click();
  await (
    await choosing
  ).setFiles([
    { name: 'huge.log', mimeType: 'text/plain', buffer: Buffer.alloc(5_000_000, 'a') },
    { name: 'app.zip', mimeType: 'application/zip', buffer: Buffer.from([80, 75, 3, 4, 0]) },
    { name: 'torn.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') },
    { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('NOTED') },
  ]);
  expect(await panel.getByRole('alert').innerText()).toMatch(
    /huge.log is over the \d+ KiB limit.*app.zip cannot be attached.*PNG.*torn.png could not be read/s,
  );
  await screenshot(panel, 'side-chat-refused-files');

  await input.evaluate(
    (node, clipboardData) =>
      node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
    await carrying('pasted.png', 'image/png', picture),
  );
  await held.getByText('pasted.png').waitFor();
  const dataTransfer = await carrying('dropped.png', 'image/png', picture);
  await panel.dispatchEvent('dragenter', { dataTransfer });
  await panel.getByText('Drop to attach').waitFor();
  await panel.dispatchEvent('drop', { dataTransfer });
  await eventually(async () =>
    expect(await held.allInnerTexts()).toEqual(['notes.txt', 'pasted.png', 'dropped.png']),
  );
  expect(await page.locator('[data-composer-card] img').count()).toBe(0);

  await button('Remove pasted.png').click();
  await ask('What is this?');
  await panel.getByRole('alert').getByText(/image/).waitFor();
  await screenshot(panel, 'side-chat-files');
  await button(/^Model: /).click();
  await panel.getByRole('menuitem', { name: /vision/i }).click();
  await input.press('Enter');
  await log.getByRole('img', { name: 'dropped.png' }).waitFor();
  await log.getByRole('button', { name: 'Copy answer' }).waitFor();
  await screenshot(panel, 'side-chat-sent-files');
  expect(
    JSON.stringify(host.model.requests.at(-1).body.messages)
      .match(/NOTED|data:image/g)
      .sort(),
  ).toEqual(['NOTED', 'data:image']);
});
