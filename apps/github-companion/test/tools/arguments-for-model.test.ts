import { expect, test } from '@jest/globals';
import { siteOf } from '../../src/api/site.ts';
import { parametersWithAddresses } from '../../src/tools/arguments-for-model.ts';
import { CATALOG } from '../../src/tools/catalog.ts';

const SITE = { owner: 'acme', repo: 'site' };

function parse(name, args) {
  const tool = CATALOG.find((each) => each.name === `github_${name}`);
  const { data, error } = parametersWithAddresses(tool, () => siteOf('https://api.github.com')).safeParse(
    args,
  );
  return data ?? error.issues.map(({ message }) => message).join('; ');
}

test.each([
  ['get_issue', { number: '#3', page: 1, per_page: 50 }, { issue_number: 3 }],
  ['get_pull_request', { pullNumber: 3, view: 'Diff' }, { pull_number: 3, view: 'diff' }],
  ['list_commits', { sha: 'Fix/It', since: '', perPage: '5' }, { ref: 'Fix/It', per_page: 5 }],
  ['get_commit', { base: 'main', head: 'fix' }, { base: 'main', ref: 'fix' }],
  ['ci_status', { branch: 'true' }, { ref: 'true' }],
  ['list_issues', { state: 'OPEN', limit: 5 }, { state: 'open', per_page: 5 }],
  ['list_notifications', { all: 'false' }, { all: false }],
  ['get_alert', { kind: 'code', number: 3 }, { kind: 'code', number: 3 }],
])('%s takes %j', (name, given, meant) => {
  expect(parse(name, { repo: 'acme/site', ...given })).toEqual({ ...SITE, ...meant });
});

test.each([
  ['get_issue', { issue_number: 3, page: 2 }, /"page".*takes .*from_comment/],
  ['list_alerts', { kind: 'code', state: 'fixed' }, /"state".*takes .*closed/],
  ['list_commits', { ref: 'a', sha: 'b' }, /"sha".*takes .*ref/],
  ['update_issue', { number: 3, state: 'closed' }, /"number".*takes .*issue_number/],
  ['get_me', {}, /takes no arguments/],
])('%s refuses %j, and names its own arguments', (name, given, message) => {
  expect(parse(name, { ...SITE, ...given })).toMatch(message);
});

test.each([
  ['list_commits', { until: '2027-02-31' }, 'Give a date'],
  ['list_issues', { labels: ['a\ud83d'] }, 'labels holds half of a character'],
  ['get_file_tree', { path: 'a'.repeat(5000) }, '4096 characters'],
  ['get_file_tree', { repo: `acme/site${'/'.repeat(100_000)}x` }, 'at most 4096 characters'],
])('%s refuses what can only be a mistake (%#)', (name, given, complaint) => {
  expect(parse(name, { repo: 'acme/site', ...given })).toContain(complaint);
});
