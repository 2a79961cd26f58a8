import { beforeAll, describe, expect, test } from '@jest/globals';
import { addCheck, addPull, addRun, pullsOf } from '@dsh-tack/stand-ins/github';
import { afterTest } from '@dsh-tack/testkit';
import { PULL_REQUEST_TOOLS } from '../../src/pull-requests/tools.ts';
import { connectTo, OUTSIDER_TOKEN, READ_ONLY_TOKEN, runTool, useSettings, useToken } from '../companion.ts';
import { FINE_TOKEN, SOURCE, startPulls, threadOn } from './pulls.ts';

let github, host, open, writes;
beforeAll(async () => void ({ github, host, open, writes } = await startPulls()));

const create = ({ repo }, args) =>
  runTool(host, 'github_create_pull_request', { owner: 'acme', repo, title: 'New', ...args });
const threadId = async ({ call }) =>
  /thread_id (\S+)\)/.exec((await call('get', { view: 'threads' })).text)[1];

function intentOf(verb, args) {
  const tool = PULL_REQUEST_TOOLS.find(({ name }) => name === `github_${verb}_pull_request`);
  return tool.intent(tool.parameters.parse(args), connectTo(github));
}

function whenSent(pattern, act) {
  github.onRequest = ({ method, path }) => pattern.test(`${method} ${path}`) && act();
  afterTest(() => void (github.onRequest = () => undefined));
}

describe('opening', () => {
  test('goes into the default branch, which the prompt names', async () => {
    const site = open(
      { state: 'closed' },
      { defaultBranch: 'trunk', branches: { trunk: { a: '' }, 'fix/it': { b: '' } } },
    );
    const args = { head: 'refs/heads/fix/it', body: 'Fixes #1', draft: true };
    expect(await intentOf('create', { owner: 'acme', repo: site.repo, title: 'New', ...args })).toBe(
      `open a draft pull request in acme/${site.repo}, from fix/it into trunk. Title: “New”. Text: “Fixes #1”`,
    );
    expect((await create(site, args)).text).toContain(
      `Opened draft pull request acme/${site.repo}#2\nFrom fix/it at ${site.sha} into trunk`,
    );
    expect(pullsOf(site.repository)[1]).toMatchObject({
      base: 'trunk',
      draft: true,
      issue: { body: 'Fixes #1' },
    });
  });

  test('reports one that is open already, and changes nothing', async () => {
    const site = open();
    expect((await create(site, { head: 'fix/it' })).text).toMatch(
      /^Nothing was created: .*#1 is open already/,
    );
    expect(pullsOf(site.repository).map(({ issue }) => issue.title)).toEqual(['Fix it']);
  });

  test("takes a fork's head, from a comparison's address too, within the allowlist", async () => {
    const site = open();
    site.fork().git.commit('patch', { files: { b: 'b' } }, 'main');
    await useToken(host, OUTSIDER_TOKEN);
    const repo = `${github.server.url}/acme/${site.repo}/compare/main...visitor:${site.repo}:patch?expand=1`;
    expect((await create({ repo })).value).toMatchObject({ pull_number: 2, head: 'visitor:patch' });

    await useSettings(host, { allowedRepositories: ['acme/*'] });
    github.requests.splice(0);
    expect((await create(site, { head: 'visitor:patch' })).value.code).toBe('repository_not_allowed');
    expect(github.requests).toEqual([]);
    expect((await site.call('update', { pull_number: 2, update_branch: true })).value.code).toBe(
      'repository_not_allowed',
    );
  });

  test.each([
    [{ head: 'fix/it', base: 'master' }, 'has no branch "master". Its default branch is main.'],
    [{ head: 'unpushed' }, 'GitHub has no branch acme:unpushed. Push it first'],
    [{ head: 'main', base: 'fix/it' }, 'or swap head and base'],
    [{ head: 'nobody/site:fix/it' }, 'GitHub has no branch nobody:fix/it.'],
    [{ head: 'a b' }, 'Invalid arguments'],
  ])('names the cause when %j is refused', async (args, cause) => {
    expect((await create(open(), args)).text).toContain(cause);
  });

  test('G10: a lost reply is looked up and never resent', async () => {
    const site = open({ state: 'closed' });
    github.failNext(/^POST .*pulls$/, 'drop');
    expect((await create(site, { head: 'fix/it' })).text).toMatch(/^Outcome unknown/);
    github.failNext(/^POST .*pulls$/, 'drop-after');
    expect((await create(site, { head: 'fix/it' })).value).toMatchObject({ pull_number: 2, recovered: true });
    expect(writes()).toEqual(['POST /pulls', 'POST /pulls']);
  });
});

describe('updating', () => {
  test('changes only what is given, and needs no request for what holds already', async () => {
    const { call, pull, git, address } = open({
      body: '- [ ] a\r\n- [ ] <b>',
      draft: true,
      reviewers: ['bob'],
      state: 'closed',
    });
    git.commit('next', { files: { n: 'n' } }, 'main');
    const wishes = {
      title: 'Better',
      base: 'next',
      state: 'open',
      draft: false,
      add_reviewers: ['@acme', 'acme/core'],
      remove_reviewers: ['bob'],
    };
    const body_edits = [{ old: '[ ] a', new: '[x] a' }];
    expect(await intentOf('update', { ...address, ...wishes, body_edits })).toMatch(
      /reopen it.*base to next.*ready.*bob.*acme\/core.*“Better”.*“\[x\] a”/,
    );
    const { value } = await call('update', { ...wishes, body_edits });
    expect(value.patches[0].patch).toContain('+- [x] a');
    expect(pull).toMatchObject({ base: 'next', draft: false, reviewers: ['acme', 'acme/core'] });
    expect(pull.issue).toMatchObject({ title: 'Better', state: 'open', body: '- [x] a\r\n- [ ] <b>' });

    github.requests.splice(0);
    expect((await call('update', wishes)).text).toMatch(/^Did not change/);
    expect((await call('update', { body: 'A note', state: 'closed' })).value.code).toBe('unsafe_body_change');
    expect(writes()).toEqual([]);
  });

  test('says which parts were made when one is refused', async () => {
    const { call, pull } = open();
    const { text } = await call('update', { title: 'Better', add_reviewers: ['stranger'], state: 'closed' });
    expect(text).toMatch(
      /from collaborators.*\nFailed: ask stranger.*\nDone, so do not repeat: change the title.\nNot tried: close it/,
    );
    expect(pull.issue).toMatchObject({ title: 'Better', state: 'open' });
  });

  test('merges the base into the branch, and confirms a lost reply by reading', async () => {
    const { call, git } = open();
    expect((await call('update', { update_branch: true })).text).toContain(
      'all the commits of its base already',
    );
    git.commit('main', { files: { n: 'n' } });
    github.failNext(/update-branch/, 'drop-after');
    expect((await call('update', { update_branch: true })).value.recovered).toBe(true);
    expect(git.read('fix/it', 'n').toString()).toBe('n');
  });

  test('names the permission that a token lacks', async () => {
    const { call } = open();
    await useToken(host, READ_ONLY_TOKEN);
    expect((await call('update', { title: 'Better' })).text).toContain('pull_requests=write');
  });
});

describe('reviewing', () => {
  test('publishes line comments and suggestions in one request, all shown in the prompt', async () => {
    const { call, pull, sha, address } = open();
    const comments = [
      { path: './app.ts', start_line: 19, line: 20, body: 'Shorter:', suggestion: 'a ``` b' },
      { path: 'app.ts', start_line: 20, line: 20, side: 'LEFT', body: 'Why gone?' },
      { path: 'app.ts', line: 21, suggestion: '' },
    ];
    const review = { event: 'request_changes', body: 'See below', comments };
    const bodies = ['Shorter:\n\n````suggestion\na ``` b\n````', 'Why gone?', '```suggestion\n```'];
    const prompt = await intentOf('review', { ...address, ...review });
    for (const text of ['request changes', 'See below', 'app.ts:19-20', ...bodies])
      expect(prompt).toContain(text);
    await call('review', review);
    expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED', body: 'See below', sha }]);
    expect(pull.threads.map((thread) => thread.comments[0].body)).toEqual(bodies);
    expect(writes()).toEqual(['POST /pulls/1/reviews']);
  });

  test('says which comment is off the diff and where it could go', async () => {
    const { call, pull } = open();
    const comments = [
      { path: 'app.ts', line: 20 },
      { path: 'app.ts', line: 3 },
      { path: 'old.md', line: 1 },
    ].map((place) => ({ ...place, body: 'Hm' }));
    expect((await call('review', { comments })).text).toContain(
      'Nothing was posted: app.ts:3 is not within one hunk of the diff (lines on the RIGHT: 17-23); old.md is not changed',
    );
    expect(pull.reviews).toEqual([]);
  });

  test("approves only the head that was read, and never one's own pull request", async () => {
    const { call, git, sha, pull } = open();
    expect((await call('review', { event: 'APPROVE' })).text).toContain('An approval needs sha');
    const moved = git.commit('fix/it', { files: { late: 'x' } }).sha;
    expect((await call('review', { event: 'APPROVE', sha })).value.code).toBe('head_moved');
    expect(writes()).toEqual([]);
    github.failNext(/^POST .*reviews/, 'bad-gateway-after');
    expect((await call('review', { event: 'APPROVE', sha: moved })).value.recovered).toBe(true);
    expect(pull.reviews).toMatchObject([{ state: 'APPROVED', sha: moved }]);

    const own = open({ author: 'acme' });
    expect((await own.call('review', { event: 'APPROVE', sha: own.sha })).text).toContain(
      'Use event COMMENT',
    );
  });

  test("G10: another's approval does not pass for one whose reply was lost", async () => {
    const { call, sha } = open({
      reviews: [{ author: 'bob', state: 'APPROVED', body: '', createdAt: Date.now() + 9000 }],
    });
    github.failNext(/^POST .*reviews/, 'drop');
    expect((await call('review', { event: 'APPROVE', sha })).text).toMatch(/^Outcome unknown/);
  });

  test('replies to a thread once, resolves it and reopens it', async () => {
    const site = open({ threads: [threadOn(20, 'Why?')] });
    const thread_id = await threadId(site);
    github.failNext(/replies/, 'drop-after');
    expect((await site.call('review', { thread_id, body: 'Fixed', resolve: true })).value.done).toEqual([
      'reply',
      'resolve the thread',
    ]);
    expect(site.pull.threads).toMatchObject([
      { isResolved: true, comments: [{ body: 'Why?' }, { body: 'Fixed' }] },
    ]);
    await site.call('review', { thread_id, resolve: false });
    expect(site.pull.threads[0].isResolved).toBe(false);
  });

  test("G11: the id of another repository's thread changes nothing", async () => {
    const thread_id = await threadId(open({ threads: [threadOn(20, 'Elsewhere')] }));
    expect((await open().call('review', { thread_id, resolve: true })).text).toContain('has no thread');
    expect(writes()).toEqual([]);
  });

  test.each([
    [true, /^Asked Copilot/],
    [false, /does not list Copilot/],
  ])('asks Copilot, and tells whether GitHub took it (%s)', async (hasCopilot, answer) => {
    const { address, pull } = open({}, { hasCopilot });
    expect((await runTool(host, 'github_request_copilot_review', address)).text).toMatch(answer);
    expect(pull.reviewers).toHaveLength(Number(hasCopilot));
  });
});

describe('merging', () => {
  /** GitHub has worked out whether it merges, so the tool need not wait. */
  async function ready(...seeds) {
    const site = open(...seeds);
    await site.call('get');
    return { ...site, merge: (args) => site.call('merge', { sha: site.sha, ...args }) };
  }

  test('waits for mergeability, shows what is merged, takes an allowed method and deletes the branch', async () => {
    const { call, ci, sha, git, address, repo } = open(
      { threads: [threadOn(20, 'Hm')] },
      { mergeMethods: ['squash'] },
    );
    ci('success');
    const wish = { sha, delete_branch: true, commit_title: 'Fix' };
    expect(await intentOf('merge', { ...address, ...wish })).toBe(
      `merge pull request acme/${repo}#1 into main, from fix/it at ${sha} (method: squash). CI: passed (1 passed). Still open: 1 unresolved thread. Then delete the branch fix/it, unless it is a fork's, the default or still in use. Title: “Fix it”. Commit title: “Fix”`,
    );
    expect((await call('merge', { sha, merge_method: 'rebase' })).text).toContain('Use merge_method squash.');
    expect((await call('merge', wish)).text).toBe(
      `Merged acme/${repo}#1 into main (method: squash) as ${git.resolve('main').sha}\nThe branch was deleted.`,
    );
    expect(git.resolve('main')).toMatchObject({ message: 'Fix', parents: [expect.any(String)] });
    expect(git.read('main', 'app.ts').toString()).toContain('line twenty');
    expect(git.refs.has('heads/fix/it')).toBe(false);
    expect((await call('merge', wish)).value.code).toBe('already_merged');
  });

  test('merges no head but the one that was approved, even if it moves at the last moment', async () => {
    const { merge, git, sha, pull } = await ready();
    expect((await merge({ sha: sha.slice(0, 7) })).text).toContain('all 40 digits');
    whenSent(/^PUT/, () => git.commit('fix/it', { files: { late: 'x' } }));
    expect((await merge()).text).toMatch(/^Failed \(409\): Head branch was modified/);
    expect((await merge()).value.code).toBe('head_moved');
    expect(pull.issue.state).toBe('open');
  });

  test.each(['failure', 'in_progress', 'cancelled', 'silence'])(
    'does not merge over %s unless told to',
    async (state) => {
      const { merge, ci, repository } = await ready();
      if (state === 'silence') addRun(repository, { jobs: [{ name: 'test', state: 'success' }] });
      else ci(state);
      expect((await merge()).text).toContain('its checks have not passed');
      expect(writes()).toEqual([]);
      expect((await merge({ ignore_checks: true })).text).toMatch(/^Merged/);
    },
  );

  test('does not merge over a failing check that the token cannot see', async () => {
    const { merge, ci, repository } = await ready();
    ci('success');
    addCheck(repository, { name: 'other', ref: 'fix/it', state: 'failure' });
    await useToken(host, FINE_TOKEN);
    expect((await merge()).text).toContain('a check that cannot be read here has not passed');
    expect(writes()).toEqual([]);
  });

  test.each([
    [{ draft: true }, {}, 'it is a draft'],
    [{ state: 'closed' }, {}, 'it is closed'],
    [{}, { mergeRules: { approvals: 1 } }, 'an approving review is required'],
    [{}, { mergeRules: { checks: ['deploy'] } }, "the base's rules are not met"],
    [{}, { mergeRules: { hasQueue: true } }, 'merge queue'],
  ])("refuses %j %j, though the owner's token could force it", async (pull, repository, reason) => {
    expect((await (await ready(pull, repository)).merge({ ignore_checks: true })).text).toContain(reason);
    expect(writes()).toEqual([]);
  });

  test.each([false, true])(
    'a required check that never reported is named, and is no pass (in a ruleset: %s)',
    async (isExemptRuleset) => {
      const mergeRules = { checks: ['test', 'deploy'], isExemptRuleset };
      const { merge, ci, call, address, repository } = await ready({}, { mergeRules });
      ci('success');
      const named = /a required check has not reported.*\(1 missing, 1 passed\)[^]*>\ndeploy: unreported\n</;
      expect((await merge()).text).toMatch(named);
      expect((await runTool(host, 'github_ci_status', address)).text).toMatch(named);
      if (!isExemptRuleset) expect((await call('get')).text).toMatch(named);
      expect(writes()).toEqual([]);

      addCheck(repository, { name: 'deploy', ref: 'fix/it', state: 'success' });
      expect((await merge()).text).toMatch(/^Merged/);
    },
  );

  test('a token that cannot read checks finds the required jobs, and leaves the rest to GitHub', async () => {
    const { merge, ci, repository } = await ready(
      {},
      { private: true, mergeRules: { checks: ['test', 'deploy'] } },
    );
    ci('success');
    await useToken(host, FINE_TOKEN);
    expect((await merge()).text).toContain('>\ndeploy: not visible\n<');
    addCheck(repository, { name: 'deploy', ref: 'fix/it', state: 'success' });
    expect((await merge()).text).toMatch(/^Merged/);
  });

  test('refuses a conflict', async () => {
    const { merge, git } = await ready();
    git.commit('main', { files: { 'app.ts': SOURCE.replace('line 20', 'line XX') } });
    expect((await merge()).text).toContain('it conflicts with its base');
  });

  test.each([
    ['bad-gateway-after', /^Merged.*\n.*confirmed by reading/],
    ['drop', /^Outcome unknown/],
  ])('G10: after %s it looks and never resends', async (fault, answer) => {
    const { merge } = await ready();
    github.failNext(/^PUT/, fault);
    expect((await merge()).text).toMatch(answer);
    expect(writes()).toEqual(['PUT /pulls/1/merge']);
  });

  test.each([
    [
      'it is in a fork',
      ({ fork, repository }) => addPull(repository, { title: 'F', head: 'fix/it', source: fork() }),
    ],
    [
      'deleting it would close pull request 2',
      ({ repository }) => void addPull(repository, { title: 'On top', head: 'top', base: 'fix/it' }),
    ],
    [
      'it has commits that were not merged',
      ({ git }) => whenSent(/^GET .*git\/ref/, () => git.commit('fix/it', { files: { late: 'x' } })),
    ],
    [
      'it is the default branch',
      ({ git, repository }) => {
        git.commit('main', { files: { n: 'n' } });
        return addPull(repository, { title: 'Sync', head: 'main', base: 'fix/it' });
      },
    ],
  ])('keeps the branch when %s', async (reason, arrange) => {
    const site = open();
    const { issue, tips } = arrange(site) ?? site.pull;
    const { text } = await site.call('merge', {
      pull_number: issue.number,
      sha: tips.head,
      delete_branch: true,
    });
    expect(text).toMatch(new RegExp(`^Merged.*\nThe branch was kept: ${reason}.$`));
    expect(writes()).toEqual([`PUT /pulls/${issue.number}/merge`]);
  });

  test('reports the merge whatever becomes of the deletion', async () => {
    const tidy = await ready({}, { deletesBranchOnMerge: true });
    expect((await tidy.merge({ delete_branch: true })).text).toMatch(/^Merged.*\nThe branch is gone already/);
    const guarded = await ready({}, { protectedBranches: { 'fix/it': {} } });
    expect((await guarded.merge({ delete_branch: true })).text).toMatch(
      /^Merged.*\nThe branch was not deleted.*protected/,
    );
  });
});

test('every write copes with all that GitHub may leave out', async () => {
  const site = open({ state: 'closed' });
  const { sha } = site;
  const call = (verb, args) => site.call(verb, { pull_number: 2, ...args });
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const results = [
    await create(site, { head: 'fix/it' }),
    await call('update', { title: 'Better', add_reviewers: ['bob'] }),
    await call('review', { sha, comments: [{ path: 'app.ts', line: 20, body: 'Hm' }] }),
    await call('review', { thread_id: await threadId({ call }), resolve: true }),
    await runTool(host, 'github_request_copilot_review', { ...site.address, pull_number: 2 }),
    await call('merge', { sha, delete_branch: true }),
  ];
  for (const { text } of results) expect(text).not.toMatch(/undefined|null|NaN|^Error|^Failed/);
});
