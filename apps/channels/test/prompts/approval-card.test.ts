import { expect, test } from '@jest/globals';
import { approvalCard } from '../../src/prompts/approval-card.ts';

test('a long argument that the reason quotes is shown once, and the rest of the reason stays', () => {
  const content = 'A line of the new file. '.repeat(20).trim();
  const { text } = approvalCard({
    toolName: 'github_push_files',
    arguments: { message: 'Add notes', files: [{ path: 'notes.md', content }] },
    reason: `Message: “Add notes”. Text of notes.md: “${content}”. It replaces 40 lines`,
  }).body;
  expect(text.split(content)).toHaveLength(2);
  expect(text).toContain('Reason: Message: “Add notes”. Text of notes.md: (as above). It replaces 40 lines');
});
