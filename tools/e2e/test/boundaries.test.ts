import { beforeAll, expect, test } from '@jest/globals';
import { execaNode } from 'execa';
import { afterTest, REPOSITORY } from '@dsh-tack/testkit';

let linter;

beforeAll(() => {
  linter = execaNode(new URL('linter.ts', import.meta.url), {
    cwd: REPOSITORY,
    nodeOptions: [],
    reject: false,
  });
  afterTest(() => (linter.kill(), linter));
});

/** The rules that object to an import, were it the whole content of an existing file. */
async function objectionsTo(filePath, statement) {
  const [, rules] = await Promise.all([
    linter.sendMessage({ filePath, text: `${statement}\n` }),
    linter.getOneMessage(),
  ]);
  return rules;
}

const BOUNDARIES = '@nx/enforce-module-boundaries';
const RESTRICTED = '@typescript-eslint/no-restricted-imports';

test.each([
  ['an app from an app', 'apps/side-chat/src/index.ts', "import '../../channels/src/index.ts';", BOUNDARIES],
  [
    'an app from a lib',
    'libs/evidence/src/index.ts',
    "import '../../../apps/channels/src/index.ts';",
    BOUNDARIES,
  ],
  ['a tool from a lib', 'libs/evidence/src/index.ts', "import '@dsh-tack/build';", BOUNDARIES],
  ['Node from a page', 'libs/ui/src/index.ts', "import 'node:fs';", RESTRICTED],
  [
    "a host package's values",
    'libs/evidence/src/index.ts',
    "export { LlmAdapter } from '@deepseek-ai/dsh-llm';",
    RESTRICTED,
  ],
])('lint refuses to import %s', async (_name, file, statement, rule) => {
  expect(await objectionsTo(file, statement)).toContain(rule);
});
