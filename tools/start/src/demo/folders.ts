/** The demo's files. Conversations last from one start to the next; all that is tied to a stand-in does not. */
import { glob, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const LASTING_STORAGE = ['storages/workspace*', 'storages/session_*', 'storages/side_chat*'];

const SAMPLE_PROJECT = {
  'README.md': '# shop\n\nA small sample project for the dsh-tack demo.\n',
  'cart.js':
    'export function total(items) {\n  return items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);\n}\n',
};

interface DemoFolders {
  readonly home: string;
  readonly workspace: string;
  readonly scratchFor: (app: string) => Promise<string>;
}

export async function prepareFolders(root: string): Promise<DemoFolders> {
  const home = join(root, 'home');
  const workspace = join(root, 'shop');
  await Promise.all([home, workspace].map((folder) => mkdir(folder, { recursive: true })));
  for await (const stale of glob(['settings.yaml', 'storages/*'], { cwd: home, exclude: LASTING_STORAGE })) {
    await rm(join(home, stale), { recursive: true });
  }
  for (const [name, text] of Object.entries(SAMPLE_PROJECT)) await writeFile(join(workspace, name), text);

  const scratchFor = async (app: string): Promise<string> => {
    const folder = join(root, app);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder);
    return folder;
  };
  return { home, workspace, scratchFor };
}
