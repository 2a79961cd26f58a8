import { expect, test } from '@jest/globals';
import { eventually } from '@dsh-tack/testkit';
import { openMain, openPanel } from '../../fixtures/page.ts';
import { startProxy } from '../../fixtures/proxy.ts';
import { heldText, startWithMain } from '../../fixtures/side.ts';

/** The addresses of the plugin's files that the host has compiled. */
const loadedChunks = (host) =>
  host.evaluate(async () => {
    const inspector = new (await import('node:inspector')).Session();
    const urls = [];
    inspector.connect();
    inspector.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
    inspector.post('Debugger.enable');
    inspector.disconnect();
    return urls.filter((url) => url.includes('/side-chat/lib/')).join();
  });

test('an unused page asks once for badges and loads no code in the host, and a used one holds one connection for all its tabs', async () => {
  const { host, main } = await startWithMain();
  const proxy = await startProxy(host, { buffers: false });
  const { page, opener, ask, log, button, tabs } = await openMain(proxy);
  await main.ask('Main goes on');
  await page.getByText('Main goes on').waitFor();
  await eventually(() => expect([proxy.asked(), proxy.open()]).toEqual([['hasBadges'], []]));
  expect(await loadedChunks(host)).not.toContain('operations');

  await opener.click();
  await ask('First');
  await log.getByText('OK').waitFor();
  expect(await loadedChunks(host)).toContain('operations');
  await button('New side chat').click();
  await tabs.nth(1).waitFor();
  await eventually(() => expect(proxy.open()).toEqual(['watch']));
});

test('behind a proxy that buffers, an answer still arrives word by word, also after a restart', async () => {
  const { host } = await startWithMain();
  const { panel, log, ask } = await openPanel(await startProxy(host, { buffers: true }));
  const answer = heldText();
  host.model.script = () => answer;
  await ask('The codeword?');
  answer.say('MARI');
  await log.getByText('MARI', { exact: true }).waitFor();
  answer.say('GOLD');
  answer.end();
  await log.getByText('MARIGOLD', { exact: true }).waitFor();

  await host.stop();
  await panel.getByText('Reconnecting to DSH…').waitFor();
  await host.start();
  host.model.script = () => 'Still here';
  await ask('And now?');
  await log.getByText('Still here').waitFor();
  expect((await log.innerText()).match(/codeword|MARIGOLD|And now/g)).toEqual([
    'codeword',
    'MARIGOLD',
    'And now',
  ]);
});
