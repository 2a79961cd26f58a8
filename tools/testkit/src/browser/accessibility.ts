import type { Page } from 'playwright-core';
import { requireOnce } from '../libraries.ts';

/** What axe rates serious or critical inside `selector`. */
export async function accessibilityViolations(page: Page, selector = '[data-tack-page]'): Promise<string[]> {
  const { AxeBuilder } = requireOnce('@axe-core/playwright') as typeof import('@axe-core/playwright');
  // Loading axe costs more than running it. Only frames need it loaded again, in a second page that joins their results.
  const hasFrames = page.frames().length > 1;
  const isLoaded = !hasFrames && (await page.evaluate(() => 'axe' in globalThis));
  const { violations } = await new AxeBuilder({ page, ...(isLoaded && { axeSource: ';' }) })
    .setLegacyMode(!hasFrames)
    .options({ resultTypes: ['violations'] })
    .include(selector)
    .analyze();
  return [...violations]
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}
