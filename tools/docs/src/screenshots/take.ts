/** Photographs the demo for the README. */
import { join } from 'node:path';
import sharp from 'sharp';
import { cleanUp, openApp, REPOSITORY, startDemo } from '@dsh-tack/testkit';
import { SCENES } from './scenes.ts';

const VIEWPORT = { width: 1100, height: 780 };

/** Gives the picture's path in the repository. */
export async function takeScreenshot(app: string): Promise<string> {
  const scene = SCENES[app];
  if (scene === undefined)
    throw new Error(`${app} has no scene. Choose from: ${Object.keys(SCENES).join(', ')}.`);
  const path = `docs/images/${app}.png`;
  try {
    const demo = await startDemo(app);
    const page = await scene(await openApp(demo, { viewport: VIEWPORT }), demo);
    await page.mouse.move(0, 0);
    const picture = await page.screenshot({ animations: 'disabled' });
    // Every version of a picture stays in the history, so it is kept small.
    await sharp(picture).png({ palette: true, dither: 0 }).toFile(join(REPOSITORY, path));
    return path;
  } finally {
    await cleanUp();
  }
}
