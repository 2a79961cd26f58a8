import { existsSync } from 'node:fs';
import { readdir, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MAX_KEPT_REPORTS } from '../../src/report/kept-reports.ts';
import { projectWith, run } from '../assets/project.ts';

test('the oldest reports in the cache folder go, and nothing else in it does', async () => {
  const folders = Array.from({ length: MAX_KEPT_REPORTS + 1 }, (_, age) => `p${age}-0123abcd`);
  const mine = ['mine/report.html', `${folders.at(-1)}/notes.md`];
  const pages = folders.map((folder) => `${folder}/report.html`);
  const project = await projectWith(
    Object.fromEntries([...pages, ...mine].map((path) => [`~/kept/reports/${path}`, 'x'])),
  );
  const at = (path) => join(project.user, 'kept/reports', path);
  for (const [age, path] of [...pages, ...mine].entries()) await utimes(at(path), 1000 - age, 1000 - age);

  const { stdout } = await run(project, ['--no-sessions'], {
    BETTER_HARNESS_CACHE_DIR: join(project.user, 'kept'),
  });
  expect(existsSync(/^Report: (.+)$/m.exec(stdout)[1])).toBe(true);
  expect([...pages, ...mine].filter((path) => !existsSync(at(path)))).toEqual(pages.slice(-2));
  expect(existsSync(at(folders.at(-2)))).toBe(false);
});

test.each([[[]], [['inspector', 'render']]])(
  '%j with an empty --out writes nothing in the project',
  async (command) => {
    const project = await projectWith({});
    expect((await run(project, [...command, '--out', ''])).exitCode).toBe(0);
    expect(await readdir(project.workspace)).toEqual([]);
  },
);
