/** A seeded Claude Code home of about half a megabyte a session, most of it tool output, with its true totals. */
import { ClaudeTranscript, type ClaudeCall } from '@dsh-tack/testkit';
import { type CorpusTotals } from './corpus.ts';

const COMMANDS = ['npm test', 'npm run lint', 'npx tsc --noEmit', 'git diff', 'rg -n refund src'];

/** Quotes, commas and escapes occur about as often as in real code, since they set the cost of reading. */
const OUTPUT = Array.from({ length: 700 }, (_, n) =>
  [
    `export function refund${n}(order: Order, limit = ${n}): number {${n % 20 === 0 ? ' // 退款 café 😀' : ''}`,
    `\tconst invoice = invoices.find({ id: "invoice-${n}" });`,
    '\treturn invoice.items.filter((item) => item.price < limit).length;\n}',
  ].join('\n'),
).join('\n');

export async function writeCorpus(home: string, sessions: number, workspace: string): Promise<CorpusTotals> {
  const totals = { sessions, toolCalls: 0, failedToolCalls: 0 };
  let state = 1;
  const below = (bound: number): number => (state = (state * 16_807) % 2_147_483_647) % bound;
  for (let session = 0; session < sessions; session += 1) {
    const transcript = new ClaudeTranscript(workspace);
    for (let turns = 4 + below(5); turns > 0; turns -= 1) {
      transcript.prompt('Fix the refund of an order.', { permissionMode: 'default' });
      for (let steps = 3 + below(9); steps >= 0; steps -= 1) {
        const length = steps === 0 ? 0 : 1 + Number(below(5) === 0);
        const calls = Array.from({ length }, () => callFrom(below));
        transcript.respond({
          inputTokens: 4,
          cacheReadTokens: below(90_000),
          outputTokens: below(900),
          calls,
        });
        totals.toolCalls += length;
        totals.failedToolCalls += calls.filter(({ isError }) => isError).length;
      }
    }
    await transcript.saveIn(home);
  }
  return totals;
}

function callFrom(below: (bound: number) => number): ClaudeCall {
  const start = below(50_000);
  const output = OUTPUT.slice(start, start + (below(14) === 0 ? 12_000 + below(38_000) : 150 + below(4850)));
  const file_path = '/home/dev/shop/src/refund.ts';
  const kind = below(5);
  if (kind === 0) {
    const input = { file_path, old_string: output.slice(0, 70), new_string: output.slice(70, 140) };
    return { name: 'Edit', input, output: 'Updated.' };
  }
  if (kind <= 2) return { name: 'Read', input: { file_path }, output };
  const isError = below(5) === 0;
  const input = { command: COMMANDS[below(COMMANDS.length)] };
  return { name: 'Bash', input, output: isError ? `Exit code 1\n${output}` : output, isError };
}
