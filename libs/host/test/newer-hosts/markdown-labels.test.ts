import { expect, test } from '@jest/globals';
import { markdownLabels } from '../../src/client/markdown-labels.ts';

// Doubles of `MarkdownText`, each reading its props as that host does.
const olderHost = ({ codeLabels }) => [codeLabels.copyLabel, codeLabels.copiedLabel];
const newerHost = ({ labels }) => [labels.code.copyLabel, labels.code.copiedLabel, labels.footnotes];

test('one set of props labels Markdown on older and newer hosts', () => {
  const props = markdownLabels({ copy: '复制', copied: '已复制', footnotes: '脚注' });
  expect(olderHost(props)).toEqual(['复制', '已复制']);
  expect(newerHost(props)).toEqual(['复制', '已复制', '脚注']);
});
