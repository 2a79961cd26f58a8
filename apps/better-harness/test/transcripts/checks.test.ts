import { expect, test } from '@jest/globals';
import { checkIn } from '../../src/transcripts/checks.ts';

test.each([
  ['npm test', 'test'],
  ['  API_TOKEN="a b" CI=1 npm  test -- --watch=false\n', 'test'],
  ['cd "my shop" && pnpm -r run test:unit 2>&1', 'test'],
  ['pnpm --filter shop test', 'test'],
  ['cat a | python3 -m pytest -q > out.txt;', 'test'],
  ['(cd api && ./gradlew test)', 'test'],
  ['.\\gradlew.bat test', 'test'],
  ['timeout 60 npx --yes vitest run # quickly; really', 'test'],
  ["cat > a.js <<'EOF'\nnpm run lint\nEOF\nnpm test", 'test'],
  ['npm run lint && echo done', 'lint'],
  ['npm test && cargo clippy', 'lint'],
  ['node_modules/.bin/tsc --noEmit', 'typecheck'],
  ['go build ./...', 'build'],
])('%j is a %s', (command, kind) => {
  expect(checkIn(command)).toEqual({ kind, masked: false });
});

test.each(['npm test | tail -5', 'npm test || true', 'npm test; echo $?', 'npm test &', 'npm test\nls'])(
  '%j hides its exit code',
  (command) => {
    expect(checkIn(command)).toEqual({ kind: 'test', masked: true });
  },
);

test.each([
  '',
  'git commit -m "fix; npm test"',
  'echo npm test',
  'ls # npm test',
  'cat <<EOF\nnpm test\nEOF',
  'npm install jest',
  'npm install --save-dev test',
  'npm run testimonials',
  'test -f a',
  'rg pytest src/jest',
  `npm${' -a'.repeat(5000)}`,
  'A=b '.repeat(5000),
])('command %# is no check', (command) => {
  expect(checkIn(command)).toBeNull();
});
