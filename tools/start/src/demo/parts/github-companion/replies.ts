/** What the demo's scripted model does on GitHub. The tools, the gate and their results are real. */
import type { ModelReply, ModelRequest } from '@dsh-tack/testkit';

type Call = NonNullable<ModelReply['toolCalls']>[number];

const BRANCH = 'fix-cart-total';
const CART = 'src/cart.js';

export function reply({ prompt, toolResults }: ModelRequest): ModelReply | string | undefined {
  const calls = callsFor(prompt, toolResults.join('\n'));
  if (calls === undefined) return undefined;
  const last = toolResults.at(-1) ?? '';
  if (/^(?:Failed \(|Error)/.test(last)) return `I stopped here:\n\n~~~text\n${last}\n~~~`;
  const next = calls[toolResults.length];
  return next ? { toolCalls: [next] } : `Done. The last tool told me:\n\n~~~text\n${last}\n~~~`;
}

function callsFor(prompt: string, results: string): Call[] | undefined {
  if (/fix (?:and merge )?issue #?1 (?:of|in) acme\/shop/i.test(prompt)) return fixAndMerge(results);
  if (!/look at acme\/shop/i.test(prompt)) return undefined;
  return [
    call('get_repository'),
    call('get_file_contents', { path: CART }),
    call('get_issue', { issue_number: 1 }),
  ];
}

/** The pull request's number and head are read from the results so far, as a model would. */
function fixAndMerge(results: string): Call[] {
  const pull_number = Number(/\/pull\/(\d+)/.exec(results)?.[1]);
  const sha = results.match(/\b[\da-f]{40}\b/g)?.at(-1);
  const edit = (message: string, old: string, changed: string): Call =>
    call('push_files', { branch: BRANCH, message, files: [{ path: CART, edits: [{ old, new: changed }] }] });
  const waitForCi = call('ci_status', { ref: BRANCH, wait_seconds: 60 });
  return [
    call('create_branch', { branch: BRANCH }),
    edit('Count each item by its quantity', 'item.price', 'item.price * item.qty'),
    call('create_pull_request', { head: BRANCH, title: 'Count quantities in the total', body: 'Fixes #1' }),
    waitForCi,
    edit('Use the right field', 'item.qty', 'item.quantity'),
    waitForCi,
    call('get_pull_request', { pull_number, view: 'diff' }),
    call('merge_pull_request', { pull_number, sha }),
  ];
}

function call(tool: string, args: object = {}): Call {
  return { name: `github_${tool}`, arguments: { repo: 'acme/shop', ...args } };
}
