import { expect, test } from '@jest/globals';
import { refuseIfOffLimits } from '../../src/graphql/limits.ts';
import { outlineOf } from '../../src/graphql/outline.ts';
import { runGraphql } from '../../src/graphql/run-graphql.ts';
import { SWITCHES } from '../../src/tools/switches.ts';

const all = (isOn) => Object.fromEntries(Object.keys(SWITCHES).map((key) => [key, isOn]));
const check =
  (query, switches, variables = {}) =>
  () =>
    refuseIfOffLimits(outlineOf(query), variables, switches);

test.each([
  'mutation { createRepository(input: {}) { clientMutationId } }',
  '# query\rmutation { addStar: createRepository(input: {}) { clientMutationId } }',
  '\uFEFF,, mutation query { ... on Mutation { ... { createRepository @skip(if: $no) { clientMutationId } } } }',
  'fragment A on Mutation { ...B } fragment B on Mutation { ...A createRepository { x } } mutation { ...A }',
  'fragment A on Mutation { addStar { x } } fragment A on Mutation { createRepository { x } } mutation { ...A }',
  'mutation { addStar(input: { id: """ } # \\""" """ }) { x } createRepository { x } }',
])('a mutation is seen for what it is in %j', async (query) => {
  expect(await runGraphql.onlyReads({ query })).toBe(false);
  expect(check(query, all(true))).toThrow('createRepository is never run');
});

test.each([
  '{ viewer { login } } # mutation { createRepository }',
  'query mutation { mutation: search(query: "mutation { createRepository }") { issueCount } }',
])('%j is a read', async (query) => {
  expect(await runGraphql.onlyReads({ query })).toBe(true);
  expect(check(query, all(false))).not.toThrow();
});

test('a mutation beside a query is a write, and neither is run', async () => {
  const query = 'query A { viewer { login } } mutation B { addStar { x } }';
  expect(await runGraphql.onlyReads({ query })).toBe(false);
  for (const each of [query, 'subscription { x }', 'fragment A on User { login }'])
    expect(check(each, all(true))).toThrow('exactly one query or mutation');
});

test('no other way makes a repository or changes who sees it', () => {
  for (const name of ['cloneTemplateRepository', 'startRepositoryMigration', 'startOrganizationMigration'])
    expect(check(`mutation { ${name} { x } }`, all(true))).toThrow('never run');
  const update = 'mutation($input: UpdateRepositoryInput!) { updateRepository(input: $input) { x } }';
  expect(check(update, all(true), { input: { visibility: 'PUBLIC' } })).toThrow('who can see');
  expect(check('mutation { updateRepository(input: { visibility: PUBLIC }) { x } }', all(true))).toThrow(
    'who can see',
  );
  expect(check(update, all(true), { input: { description: 'On "visibility": a study' } })).not.toThrow();
});

test.each([
  [
    'enableIssueWrites',
    'createIssue addReaction transferIssue addComment updateIssueComment addLabelsToLabelable',
  ],
  ['enableIssueWrites', 'replaceActorsForAssignable lockLockable convertProjectV2DraftIssueItemToIssue'],
  ['enableGitDataTools', 'createRef updateRefs deleteRef mergeBranch createLinkedBranch'],
  ['enableGitDataTools', 'enablePullRequestAutoMerge resolveReviewThread requestReviewsByLogin'],
  ['enableTriageTools', 'addSubIssue deleteLabel'],
  ['enableCopilotTools', 'requestCopilotCodeReview'],
  ['enableDiscussionTools', 'createDiscussion deleteDiscussionComment addUpvote'],
  ['enableProjectTools', 'addProjectV2DraftIssue createProjectV2IssueField deleteProjectV2'],
  ['enableNotificationTools', 'addStar updateSubscription createUserList followOrganization'],
  ['enableActionsTools', 'rerequestCheckSuite'],
  [
    'enableAdminMutations',
    'deleteBranchProtectionRule updateRepositoryRuleset createCheckRun archiveRepository',
  ],
  ['enableAdminMutations', 'createSponsorship approveDeployments updateProjectV2Collaborators deleteIssue'],
  ['enableAdminMutations', 'deleteIssueType updateEnterpriseMembersCanDeleteIssuesSetting somethingNew'],
])('%s alone decides on %s', (key, names) => {
  for (const name of names.split(' ')) {
    const query = `mutation { ${name} { x } }`;
    expect(check(query, { ...all(true), [key]: false })).toThrow(`${name} is not run while ${key} is off`);
    expect(check(query, { ...all(false), [key]: true })).not.toThrow();
  }
});

test("work is handed to Copilot only under Copilot's switch", () => {
  const query = 'mutation($input: CreateIssueInput!) { createIssue(input: $input) { x } }';
  const variables = { input: { agentAssignment: {} } };
  expect(check(query, { ...all(true), enableCopilotTools: false }, variables)).toThrow('enableCopilotTools');
  expect(check(query, all(true), variables)).not.toThrow();
});

test.each([
  ['createCommitOnBranch', 'github_push_files'],
  ['mergePullRequest', 'github_merge_pull_request'],
])('%s does not get round the checks of %s', (name, tool) => {
  expect(check(`mutation { ${name} { x } }`, all(true))).toThrow(`Use ${tool}`);
  expect(check(`mutation { ${name} { x } }`, all(false))).toThrow('enableGitDataTools is off');
});

test.each(['tempCloneToken', 'recoveryCodes'])('%s is not read', (field) => {
  expect(check(`{ node { name: ${field} } }`, all(true))).toThrow(`${field} is a credential`);
});

test('a document past the limit is refused, and a deeply nested mutation is not taken for a read', async () => {
  expect(check(`{ ${'a '.repeat(10_001)}}`, all(true))).toThrow('Correct the query');
  const query = `mutation { a(b: ${'['.repeat(9900)}`;
  expect(await runGraphql.onlyReads({ query })).toBe(false);
  expect(check(query, all(true))).toThrow('nested too deeply');
});
