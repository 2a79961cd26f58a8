/** A seeded Codex home of about half a megabyte a session, most of it tool output, with its true totals. */
import { CodexTranscript, type CodexCall, type CopilotCall } from '@dsh-tack/testkit';
import { callFrom, seeded, SOURCE, type CorpusTotals } from './corpus.ts';

export async function writeCorpus(home: string, sessions: number, workspace: string): Promise<CorpusTotals> {
  const between = seeded();
  const totals = { sessions, toolCalls: 0, failedToolCalls: 0 };
  for (let session = 0; session < sessions; session += 1) {
    const rollout = new CodexTranscript(workspace, { base_instructions: { text: SOURCE.slice(0, 20_000) } });
    for (let turns = between(4, 8); turns > 0; turns -= 1) {
      rollout.prompt('Fix the total of the cart.');
      for (let steps = between(3, 11); steps >= 0; steps -= 1) {
        const length = steps === 0 ? 0 : 1 + Number(between(1, 5) === 1);
        const calls = Array.from({ length }, () => asCommand(callFrom(between)));
        rollout.respond({ inputTokens: between(9000, 90_000), outputTokens: between(30, 900), calls });
        totals.toolCalls += length;
        totals.failedToolCalls += calls.filter(({ exitCode }) => exitCode === 1).length;
      }
    }
    await rollout.saveIn(home);
  }
  return totals;
}

/** Codex does everything through the shell. It keeps an output once where others keep it twice, so it is doubled. */
function asCommand({ name, arguments: input, output = '', exitCode = 0 }: CopilotCall): CodexCall {
  const { path = '', command = `cat ${path}`, old_str = '', new_str = '' } = input as Record<string, string>;
  if (name !== 'edit') return { command, output: output.repeat(2), exitCode };
  const patch = `*** Begin Patch\n*** Update File: ${path}\n@@\n-${old_str}\n+${new_str}\n*** End Patch`;
  return { command: `apply_patch <<'P'\n${patch}\nP`, output: 'Success.' };
}
