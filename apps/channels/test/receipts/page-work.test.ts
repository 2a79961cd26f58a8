import { expect, test } from '@jest/globals';
import { PageWork } from '../../src/receipts/page-work.ts';

const said = (kind, text) => ({ source: { kind }, content: [{ type: 'text', text }] });
const started = (id) => said('tool', `started background job ${id}`);
const finished = (id) => said('plugin', `background job ${id} (bash: make) finished`);

test("a job is the page's until the chat asks after it, or its id is used again", () => {
  const work = new PageWork();
  const ids = ['bash-1', 'bash-12', 'bash-2'];
  for (const id of ids) work.readToolResult(started(id), true);
  work.readCallFromChat('{"job_id":"bash-12"}');
  work.readToolResult(started('bash-2'), false);
  expect(ids.map((id) => work.owns(finished(id)))).toEqual([true, false, false]);
});
