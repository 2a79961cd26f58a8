import { expect, test } from '@jest/globals';
import { gapOf } from '../../src/client/token-gaps.ts';

test.each([
  ['enableIssueWrites', undefined, undefined, { kind: 'no-token' }],
  ['enableIssueWrites', 'classic', ['public_repo'], { kind: 'scope', scope: 'repo' }],
  ['enableGitDataTools', 'classic', ['repo'], { kind: 'scope', scope: 'workflow' }],
  ['enableNotificationTools', 'oauth', ['repo'], undefined],
  ['enablePeopleTools', 'classic', ['admin:org'], undefined],
  ['enableGistTools', 'other', undefined, undefined],
  ['enableNotificationTools', 'fine-grained', undefined, { kind: 'needs-classic' }],
  ['enableIssueWrites', 'app-user', [], undefined],
  ['enableGistTools', 'app-installation', undefined, { kind: 'needs-user' }],
])('%s with a token of kind %s and scopes %j', (group, kind, scopes, gap) => {
  expect(gapOf(group, { token: kind && { kind }, scopes })).toEqual(gap);
});
