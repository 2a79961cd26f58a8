import { expect, test } from '@jest/globals';
import { compare } from '../../src/compare/comparison.ts';
import { comparisonText } from '../../src/compare/text.ts';
import { edit, examine, run, times } from '../findings/sessions.ts';

function side(sessions, setUp) {
  const { findings, rules } = examine(sessions, setUp);
  return {
    scope: { since: null, until: null },
    sessions: sessions.length,
    findings,
    rates: rules.flatMap(({ rates }) => rates),
  };
}

const turns = (unchecked, all) =>
  side([...times(unchecked, [edit()]), ...times(all - unchecked, [edit(), run('npm test')])]);

test.each([
  [[10, 20], [15, 200], 'improved', false],
  [[15, 200], [10, 20], 'worse', false],
  [[1, 2], [50, 100], 'unchanged', false],
  [[1, 2], [0, 2], 'resolved', true],
  [[0, 50], [20, 50], 'new', false],
  [[5, 10], [0, 0], 'unobserved', false],
])('from %j to %j is %s', (before, after, verdict, couldBeChance) => {
  expect(compare(turns(...before), turns(...after)).changes).toMatchObject([{ verdict, couldBeChance }]);
});

test('a command that no longer fails is resolved, out of the sessions that could have run it', () => {
  const { changes } = compare(side(times(2, [run('pytest', 127)])), side(times(7, [run('ls')])));
  expect(changes.find(({ id }) => id.startsWith('broken'))).toMatchObject({
    verdict: 'resolved',
    after: { count: 0, denominator: 7 },
  });
});

test('adding a sound file does not improve a broken one', () => {
  const issues = [{ rule: 'dead-link', severity: 'Low', path: 'a.md', line: 1, subject: null }];
  const more = { issues, assets: [{ kind: 'rule', path: 'b.md', refersTo: [] }] };
  expect(compare(side([], { issues }), side([], more)).changes).toMatchObject([{ verdict: 'unchanged' }]);
});

test('the text gives both rates, in either language', () => {
  const comparison = compare(turns(1, 3), turns(0, 4));
  expect(comparisonText(comparison, 'en')).toMatch(
    /\[Resolved].*\n {2}1\/3 \(33.3%\) → 0\/4 \(0%\).*\n.*chance/,
  );
  expect(comparisonText(comparison, 'zh-CN')).toContain('[已解决] 代码改动后未经检查');
});
