/** The budget's check of a long history. It is too short to time through a host, so its source is run here. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPOSITORY } from '@dsh-tack/testkit';
import { sideBySide, timed, type Measurement, type Sample } from '../../measurement.ts';

const MESSAGES = 2000;
const SOURCE = pathToFileURL(join(REPOSITORY, 'apps/github-copilot/src/budget/budget.ts')).href;

interface BudgetModule {
  readonly Budget: new () => { wantsCompaction(call: object, request: object): boolean };
}

const CALL = {
  purpose: 'turn',
  model: { promptTokens: 272_000, windowTokens: 400_000, outputTokens: 128_000 },
  turn: {
    session: 'bench',
    number: 1,
    settings: { requestBudgetSafetyTokens: 4096, requestBudgetPressureRatio: 0.9 },
  },
};

export async function admissionAgainstSerialising(quick: boolean): Promise<Measurement[]> {
  const budget = new ((await import(SOURCE)) as BudgetModule).Budget();
  const stored = JSON.stringify({
    system: 'Be brief.',
    messages: Array.from({ length: MESSAGES }, messageAt),
  });
  const known = JSON.parse(stored) as object;
  // A cold history is one that was just read from disk.
  const requests = { cold: () => JSON.parse(stored) as object, warm: () => known };

  const rows: Measurement[] = [];
  for (const [state, requestOf] of Object.entries(requests)) {
    const figures = await sideBySide(quick ? 30 : 300, {
      ours: sampleOf(requestOf, (request) => budget.wantsCompaction(CALL, request)),
      baseline: sampleOf(requests.cold, (request) => JSON.stringify(request)),
    });
    rows.push({
      name: `admission, ${MESSAGES} messages, ${state} (vs serialising them)`,
      ...figures,
      unit: 'ms',
      target: 1,
    });
  }
  return rows;
}

function sampleOf(requestOf: () => object, job: (request: object) => unknown): Sample {
  return () => {
    const request = requestOf();
    return timed(() => job(request))();
  };
}

/** With neither ids nor sources, which are not sent and would only slow the baseline. */
function messageAt(_item: unknown, index: number): object {
  const text = { type: 'text', text: `Message ${index}. ${'Some more words. '.repeat(8)}` };
  const id = `call_${index >> 1}`;
  return index % 2 === 0
    ? {
        role: 'assistant',
        content: [text, { type: 'tool-call', id, name: 'bash', arguments: '{"command":"ls"}' }],
      }
    : { role: 'user', content: [{ type: 'tool-result', toolCallId: id, content: [text] }] };
}
