import { expect, test } from '@jest/globals';
import { parseBumps, requireReason } from '../src/version/bumps.ts';

const at = (version) => ({ project: 'sample', name: '@dsh-tack/sample', version, tag: `sample-v${version}` });

test.each([
  ['0.1.0', 'sample=patch', '0.1.1'],
  ['0.1.0', '@dsh-tack/sample=minor', '0.2.0'],
  ['0.1.0', 'sample=preminor', '0.2.0-rc.0'],
  ['0.2.0-rc.0', 'sample=prerelease', '0.2.0-rc.1'],
  ['0.2.0-rc.1', 'sample=minor', '0.2.0'],
])('from %s, %s gives %s', (version, word, next) => {
  expect([...parseBumps([word], [at(version)]).values()]).toEqual([next]);
});

test.each([
  [['sample'], 'has no valid step'],
  [['sample=1.0.0'], 'has no valid step'],
  [['minor'], 'There is no plugin "minor". Use one of sample.'],
  [['sample=patch', 'sample=minor'], 'named twice'],
])('%j is refused', (words, message) => {
  expect(() => parseBumps(words, [at('0.1.0')])).toThrow(message);
});

test('a release needs a change, unless it promotes a prerelease', () => {
  expect(() => requireReason(at('0.1.0'), '0.1.1', 'unchanged')).toThrow('has not changed');
  expect(() => requireReason(at('0.2.0-rc.0'), '0.2.0-rc.1', 'unchanged')).toThrow('has not changed');
  expect(() => requireReason(at('0.1.1'), '0.1.2', 'prepared')).toThrow('Release it first');
  expect(() => requireReason(at('0.2.0-rc.0'), '0.2.0', 'unchanged')).not.toThrow();
});
