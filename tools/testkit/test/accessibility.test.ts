import { expect, test } from '@jest/globals';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { accessibilityViolations, afterTest, openApp } from '../src/index.ts';

test('axe sees the page as it is at each call, frames included', async () => {
  const server = await serveOnLoopback((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).end('<main data-tack-page></main>');
  });
  afterTest(() => server.close());
  const page = await openApp(server);
  async function violationsIn(html) {
    await page.locator('main').evaluate(async (main, html) => {
      main.innerHTML = html;
      const frame = main.querySelector('iframe');
      if (frame) await new Promise((resolve) => frame.addEventListener('load', resolve));
    }, html);
    return accessibilityViolations(page);
  }

  const nameless = ['button-name: <button></button>'];
  expect(await violationsIn('<button>Save</button>')).toEqual([]);
  expect(await violationsIn('<button></button>')).toEqual(nameless);
  expect(await violationsIn('<iframe title="Report" srcdoc="<button></button>"></iframe>')).toEqual(nameless);
});
