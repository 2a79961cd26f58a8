import { expect, test } from '@jest/globals';
import { CATALOG } from '../../src/tools/catalog.ts';
import { connectTo, SITE, startGitHub } from '../companion.ts';

test.each([
  ['list_discussions', SITE, 'cannot jump'],
  ['list_projects', { owner: 'acme' }, 'cannot jump'],
  ['get_project', { project: 'acme/1' }, 'cannot jump'],
  ['list_alerts', { ...SITE, kind: 'dependabot' }, 'cannot jump'],
  ['list_alerts', { ...SITE, kind: 'quality' }, 'cannot jump'],
  ['list_advisories', {}, 'cannot jump'],
  ['get_pull_request', { ...SITE, pull_number: 1 }, 'view="diff"'],
  ['get_pull_request', { ...SITE, pull_number: 1, view: 'comments' }, 'from_comment'],
])('%s does not give its first page again for page=2', async (name, args, advice) => {
  const github = await startGitHub();
  const tool = CATALOG.find((each) => each.name === `github_${name}`);
  await expect(tool.run(tool.parameters.parse({ ...args, page: 2 }), connectTo(github))).rejects.toThrow(
    advice,
  );
  expect(github.requests).toEqual([]);
});
