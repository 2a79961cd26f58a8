import { expect, test } from '@jest/globals';
import { failedLog, issuesOf } from '@dsh-tack/stand-ins/github';
import { startCompanion, startGitHub } from './companion.ts';

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`;
const ISSUE = {
  title: 'The total ignores quantities',
  author: 'visitor',
  body: 'Two mugs cost as much as one. In `src/cart.js`, `item.price` should be `item.price * item.count`.',
};
const COMPILER_OUTPUT =
  "src/cart.js(2,61): error TS2551: Property 'count' does not exist on type 'Item'. Did you mean 'quantity'?";

/** The type check fails on the name that the issue proposes. */
function ci({ read }) {
  const job = read('src/cart.js').includes('item.count')
    ? { state: 'failure', step: 'Check types', log: failedLog('npx tsc', COMPILER_OUTPUT) }
    : { state: 'success' };
  return [{ jobs: [{ name: 'types', ...job }] }];
}

/** A model that knows only the user's link. Everything else it takes from the text of a result. */
function* resolveIssue(link) {
  const issue = yield ['get_issue', { repo: link }];
  const [, repo, number] = /([\w-]+\/[\w-]+)#(\d+)/.exec(issue);
  const [path, wrong, proposed] = [...issue.matchAll(/`(.+?)`/g)].map(([, code]) => code);

  const [, branch] = /branch (\S+)/.exec(yield ['create_branch', { repo, branch: `fix-${number}` }]);
  const file = yield ['get_file_contents', { repo, ref: branch, path }];
  const line = file.split('\n').find((each) => each.includes(wrong));
  const edits = [{ old: line, new: line.replace(wrong, proposed) }];
  const first = yield ['push_files', { repo, branch, message: 'Count quantities', files: [{ path, edits }] }];
  const [firstSha] = /\b[\da-f]{40}\b/.exec(first);

  const draft = { repo, head: branch, title: 'Count quantities', body: `Fixes #${number}` };
  const [pull] = /^http\S+/m.exec(yield ['create_pull_request', draft]);
  const failure = yield ['ci_status', { repo: pull, wait_seconds: 60 }];
  const [, faulty, old, meant] = /(src\S+)\(.+ Property '(\w+)'.+ mean '(\w+)'/.exec(failure);

  const files = [{ path: faulty, edits: [{ old, new: meant }] }];
  const second = yield ['push_files', { repo, branch, message: 'Fix types', files, expected_head: firstSha }];
  const [sha] = /\b[\da-f]{40}\b/.exec(second);
  const verdict = yield ['ci_status', { repo, ref: sha, wait_seconds: 60 }];
  if (!/^CI of .+: passed/.test(verdict)) return verdict;
  return yield ['merge_pull_request', { repo: pull, sha, merge_method: 'squash', delete_branch: true }];
}

function scriptOf(task) {
  let steps;
  return ({ prompt, toolResults }) => {
    steps ??= task(/Please fix (\S+)/.exec(prompt)[1]);
    try {
      const { done, value } = steps.next(toolResults.at(-1));
      return done ? value : { toolCalls: [{ name: `github_${value[0]}`, arguments: value[1] }] };
    } catch {
      return `This result does not tell me how to go on: ${toolResults.at(-1)}`;
    }
  };
}

test('the agent takes an issue to a merged pull request, and the user approves each write', async () => {
  const github = await startGitHub({
    'acme/site': {
      private: true,
      defaultBranch: 'trunk',
      branches: { trunk: { 'README.md': '# Shop\n', 'src/cart.js': CART } },
      issues: [{ title: 'Add a dark theme' }, ISSUE],
      mergeRules: { checks: ['types'] },
      ci,
    },
  });
  const host = await startCompanion(github.apiUrl, {
    rows: [{ id: 'github-tools', config: { apiBaseUrl: github.apiUrl, enableGitDataTools: true } }],
    script: scriptOf(resolveIssue),
  });
  await host.evaluate(
    (ctx) => void ctx.on('approval/request', async () => 'allowed-once', { prepend: true }),
  );

  const session = await host.newSession();
  const { text, events } = await session.ask(`Please fix ${github.server.url}/acme/site/issues/2`);

  expect(text).toContain('Merged acme/site#3 into trunk');
  expect(events.filter(({ type }) => type === 'approval/asked').map(({ data }) => data.reason)).toEqual([
    expect.stringMatching(/create branch fix-2 in acme\/site/),
    expect.stringMatching(/fix-2.+Count quantities/s),
    expect.stringMatching(/pull request in acme\/site, from fix-2 into trunk.+Fixes #2/),
    expect.stringMatching(/fix-2.+Fix types/s),
    expect.stringMatching(/merge pull request acme\/site#3 into trunk.+passed/),
  ]);

  const repository = github.world.repository('acme/site');
  expect([...repository.git.refs.keys()].filter((ref) => ref.startsWith('heads/'))).toEqual(['heads/trunk']);
  expect([...repository.git.files('trunk').keys()]).toEqual(['README.md', 'src/cart.js']);
  expect(repository.git.read('trunk', 'src/cart.js').toString()).toBe(
    CART.replace('item.price', 'item.price * item.quantity'),
  );
  expect(issuesOf(repository)[2]).toMatchObject({ body: 'Fixes #2', mergedAt: expect.any(Number) });
});
