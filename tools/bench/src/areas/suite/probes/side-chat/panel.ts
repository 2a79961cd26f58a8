/** The panel, against the host's own conversation or the browser's bare calls. The CPU time is the browser's. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openApp, openSession, scratchFolder, type TestHost, type TestSession } from '@dsh-tack/testkit';
import { serveBareFork } from '../../../side-chat/bare-fork.ts';
import { times, type Inputs } from '../../inputs.ts';
import { takeTurn } from '../../interfaces.ts';
import { meterOf, type Page, type PageMeter } from '../../page-meter.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { ask, mainWith } from './chats.ts';
import { offerSeeingModel, PICTURES, picturesOf, SEEING, USUAL_KIB } from './pictures.ts';

const PANEL = 'aside[aria-label="Side chat"]';
const OPENER = 'button[aria-label="Side chat"]';
const CONVERSATION = '[data-conversation-scroll]';

export function panelProbes({ host }: Rig): Probe[] {
  let opened: Promise<Screen> | undefined;
  const screen = (): Promise<Screen> => (opened ??= Screen.open(host));

  return [
    {
      feature: 'open the panel on a long answer',
      via: 'page',
      usual: [5, 'sections'],
      async prepare(size, inputs) {
        const { page, cpuOf, turnTo, shows } = await screen();
        const [main, twin] = [await mainWith(host), await mainWith(host)];
        const answer = `${times(size, () => sectionOf(inputs)).join('')}Finished`;
        host.model.script = () => answer;
        await ask(host, main, 'Why?');
        await takeTurn(host, twin, 'Why?');
        const [title, twinTitle] = [await named(host, main, inputs), await named(host, twin, inputs)];
        await turnTo(title);
        await page.click(OPENER);
        await page
          .getByRole('button', { name: /^Why\?/ })
          .first()
          .click();
        await shows(PANEL, 'Finished');
        return {
          async ours() {
            await turnTo(title);
            return cpuOf(async () => {
              await page.evaluate(`document.querySelector('${OPENER}').click()`);
              await shows(PANEL, 'Finished');
            });
          },
          async floor() {
            await turnTo(title);
            const item = await page.getByRole('treeitem', { name: twinTitle }).first().elementHandle();
            return cpuOf(async () => {
              await item.dispatchEvent('click');
              await shows(CONVERSATION, 'Finished');
            });
          },
        };
      },
    },
    {
      feature: 'attach and send pictures',
      via: 'page',
      usual: [USUAL_KIB, 'KiB'],
      async prepare(size, inputs) {
        const { page, cpuOf, turnTo, shows } = await screen();
        await offerSeeingModel(host);
        const paths = await saved(picturesOf(size, inputs));
        const main = await mainWith(host);
        await host.evaluate(serveBareFork, main.id);
        await turnTo(await named(host, main, inputs));
        await page.click(OPENER);
        return {
          async ours() {
            await page.getByRole('button', { name: 'New side chat' }).click();
            await page
              .locator(PANEL)
              .getByRole('button', { name: /^Model: / })
              .click();
            await page.getByRole('menuitem', { name: SEEING.model }).click();
            await page.locator(`${PANEL} textarea`).focus();
            host.model.script = () => 'Finished';
            return cpuOf(async () => {
              await page.setInputFiles(`${PANEL} [type=file]`, paths);
              await shows(PANEL, `${PICTURES}.png`);
              await page.keyboard.press('Enter');
              await shows(PANEL, 'Finished');
              await page.waitForFunction(
                `document.querySelectorAll('${PANEL} [role=log] img').length === ${PICTURES}`,
              );
            });
          },
          async floor() {
            await page.evaluate(
              `document.body.insertAdjacentHTML('beforeend', '<input id=floor type=file multiple hidden>')`,
            );
            return cpuOf(async () => {
              await page.setInputFiles('#floor', paths);
              await page.evaluate(barePost(`/api/bare-fork/${main.id}/attached`));
            });
          },
        };
      },
    },
  ];
}

class Screen {
  readonly page: Page;
  readonly cpuOf: PageMeter;

  private constructor(page: Page, cpuOf: PageMeter) {
    this.page = page;
    this.cpuOf = cpuOf;
  }

  static async open(host: TestHost): Promise<Screen> {
    const page = await openApp(host);
    return new Screen(page, await meterOf(page));
  }

  /** With the panel closed. */
  readonly turnTo = async (title: string): Promise<void> => {
    if (await this.page.isVisible(PANEL)) await this.page.click(OPENER);
    await openSession(this.page, title);
    await this.page.locator('header').getByText(title).waitFor();
  };

  /** Playwright's selectors run on the thread that is measured. */
  readonly shows = async (area: string, text: string): Promise<void> => {
    await this.page.waitForFunction(
      `document.querySelector('${area}')?.textContent.includes('${text}')`,
      null,
      {
        polling: 50,
      },
    );
  };
}

/** Code costs the page far more than prose, so each size must hold the same share of it. */
function sectionOf(inputs: Inputs): string {
  const list = times(4, () => `- ${inputs.line()}`).join('\n');
  return `## ${inputs.line(4)}\n\n${inputs.line(40)}.\n\n${list}\n\n\`\`\`js\n${inputs.code(4)}\`\`\`\n\n`;
}

async function named(host: TestHost, session: TestSession, inputs: Inputs): Promise<string> {
  const title = inputs.name();
  await host.rpc('session.rename', { sessionId: session.id, title });
  return title;
}

async function saved(pictures: readonly Buffer[]): Promise<string[]> {
  const folder = await scratchFolder();
  return Promise.all(
    pictures.map(async (picture, index) => {
      const path = join(folder, `${index + 1}.png`);
      await writeFile(path, picture);
      return path;
    }),
  );
}

function barePost(path: string): string {
  return `(async () => {
    const input = document.querySelector('#floor');
    const attachments = await Promise.all([...input.files].map((file) => new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve({ mediaType: file.type, base64: reader.result.split(',')[1] });
      reader.readAsDataURL(file);
    })));
    input.remove();
    const body = JSON.stringify({ attachments, start: { model: ${JSON.stringify(SEEING)} } });
    await (await fetch('${path}', { method: 'POST', body })).json();
  })()`;
}
