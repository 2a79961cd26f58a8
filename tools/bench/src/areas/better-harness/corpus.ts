/** A seeded Copilot home of about half a megabyte a session, most of it tool output, with its true totals. */
import { CopilotTranscript, type CopilotCall } from '@dsh-tack/testkit';

export interface CorpusTotals {
  sessions: number;
  toolCalls: number;
  failedToolCalls: number;
}

/** A whole number between two bounds, both included. */
type Between = (low: number, high: number) => number;

const COMMANDS = ['npm test', 'npm run lint', 'npx tsc --noEmit', 'git status --short', 'rg -n total src'];

/** Quotes, escapes and other scripts occur about as often as in real code, since they set the cost of parsing. */
export const SOURCE = Array.from({ length: 2000 }, (_, line) => {
  if (line % 60 === 0) return `// 购物车 ${line}: café 😀`;
  return line % 3 === 0
    ? `\tconst order${line} = await orders.find({ id: "order-${line}" });`
    : `    return items.filter((item) => item.price > ${line}).map((item) => item.total);`;
}).join('\n');

export async function writeCorpus(home: string, sessions: number, workspace: string): Promise<CorpusTotals> {
  const between = seeded();
  const totals = { sessions, toolCalls: 0, failedToolCalls: 0 };
  for (let session = 0; session < sessions; session += 1) {
    const transcript = new CopilotTranscript(workspace).event('system.message', {
      content: SOURCE.slice(0, 20_000),
    });
    for (let turns = between(4, 8); turns > 0; turns -= 1) {
      transcript.prompt('Fix the total of the cart.');
      for (let steps = between(4, 12); steps > 0; steps -= 1) {
        const calls = Array.from({ length: steps === 1 ? 0 : between(1, 5) === 1 ? 2 : 1 }, () =>
          callFrom(between),
        );
        transcript.respond({ inputTokens: between(9000, 90_000), outputTokens: between(30, 900), calls });
        totals.toolCalls += calls.length;
        totals.failedToolCalls += calls.filter(({ exitCode }) => exitCode === 1).length;
      }
    }
    await transcript.saveIn(home);
  }
  return totals;
}

export function callFrom(between: Between): CopilotCall {
  const start = between(0, 50_000);
  const output = SOURCE.slice(
    start,
    start + (between(1, 14) === 1 ? between(12_000, 50_000) : between(150, 5000)),
  );
  const path = '/home/dev/shop/src/cart.ts';
  const kind = between(1, 5);
  if (kind === 1)
    return {
      name: 'edit',
      arguments: { path, old_str: output.slice(0, 70), new_str: output.slice(70, 140) },
    };
  if (kind <= 3) return { name: 'view', arguments: { path }, output };
  const command = COMMANDS[between(0, COMMANDS.length - 1)];
  return { name: 'bash', arguments: { command }, output, exitCode: between(1, 5) === 1 ? 1 : 0 };
}

/** The Park-Miller generator. */
export function seeded(): Between {
  let state = 1;
  return (low, high) => {
    state = (state * 48_271) % 2_147_483_647;
    return low + (state % (high - low + 1));
  };
}
