import { expect, test } from '@jest/globals';
import { createEmulator } from 'emulate';
import { afterTest } from '@dsh-tack/testkit';
import { createPullRequest } from '../../src/pull-requests/create-pull-request.ts';
import { getPullRequest } from '../../src/pull-requests/get-pull-request.ts';
import { listPullRequests } from '../../src/pull-requests/list-pull-requests.ts';
import { reviewPullRequest } from '../../src/pull-requests/reviews/review-pull-request.ts';
import { updatePullRequest } from '../../src/pull-requests/update/update-pull-request.ts';
import { connectTo, SITE, TOKEN } from '../companion.ts';

test("a pull request is opened, edited, reviewed and read on another author's GitHub", async () => {
  const seed = { tokens: { [TOKEN]: { login: 'acme' } }, github: { users: [{ login: 'acme' }] } };
  const emulator = await createEmulator({ service: 'github', port: 0, seed });
  afterTest(() => emulator.close());
  const github = connectTo({ apiUrl: emulator.url });
  const run = async (tool, args, as = github) =>
    tool.render(await tool.run(tool.parameters.parse({ ...SITE, ...args }), as));

  await github.rest('POST /user/repos', { name: 'site', auto_init: true });
  const main = await github.rest('GET /repos/{owner}/{repo}/branches/main', SITE);
  await github.rest('POST /repos/{owner}/{repo}/git/refs', {
    ...SITE,
    ref: 'refs/heads/fix',
    sha: main.data.commit.sha,
  });
  await github.rest('PUT /repos/{owner}/{repo}/contents/a.txt', {
    ...SITE,
    branch: 'fix',
    message: 'Add',
    content: btoa('a\n'),
  });

  expect(await run(createPullRequest, { title: 'Fix', head: 'fix', body: '- [ ] one' })).toContain(
    'Opened pull request acme/site#1',
  );
  await run(updatePullRequest, { pull_number: 1, title: 'Better', body_edits: [{ old: '[ ]', new: '[x]' }] });
  await run(reviewPullRequest, { pull_number: 1, body: 'Looks right' });
  expect(await run(listPullRequests, {})).toContain('#1 Better by acme from fix');
  // It has no GraphQL, so a token must not make a read fail.
  for (const reader of [github, connectTo({ apiUrl: emulator.url }, {}, null)]) {
    expect(await run(getPullRequest, { pull_number: 1 }, reader)).toMatch(
      /acme commented: Looks right[^]*- \[x\] one/,
    );
    expect(await run(getPullRequest, { pull_number: 1, view: 'threads' }, reader)).toContain(
      '0 unresolved threads of 0',
    );
  }
});
