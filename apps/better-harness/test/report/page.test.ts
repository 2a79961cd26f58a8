import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { accessibilityViolations, openApp, scratchFolder, screenshot } from '@dsh-tack/testkit';
import { textIn } from '../../src/report/formats.ts';
import { sampleReview } from './sample.ts';

const NAME = `<img src=x onerror="document.title=1">${'long'.repeat(30)}`;

test('the report is accessible and fits, in each language, scheme and medium, and runs no script', async () => {
  const folder = await scratchFolder();
  const urlOf = async (language) => {
    const path = join(folder, `${language}.html`);
    await writeFile(path, textIn('html', sampleReview(NAME), language));
    return pathToFileURL(path).href;
  };
  const page = await openApp({ url: 'about:blank' });
  const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');

  for (const [language, colorScheme, width, colour, heading] of [
    ['en', 'light', 1280, 'rgb(246, 246, 243)', 'Five dimensions'],
    ['zh-CN', 'dark', 340, 'rgb(17, 19, 23)', '五个维度'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await page.goto(await urlOf(language));
    expect(await page.locator('h1').innerText()).toBe(NAME);
    expect(await page.locator('h2').first().innerText()).toBe(heading);
    expect(await page.locator('svg[role=img] rect').count()).toBe(6);
    expect(await background()).toBe(colour);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
    expect(await accessibilityViolations(page, 'html')).toEqual([]);
    await screenshot(page, `better-harness-report-${language}`);
  }

  await page.emulateMedia({ media: 'print' });
  expect(await background()).toBe('rgb(255, 255, 255)');
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});
