/** Made-up sessions of the demo's project from the last few days, and one of another project. */
import { ClaudeTranscript, CopilotTranscript, type ClaudeCall, type CopilotCall } from '@dsh-tack/testkit';

const DAY = 24 * 60 * 60 * 1000;

const ago = (days: number): string => new Date(Date.now() - days * DAY).toISOString();

const readCart: CopilotCall = { name: 'view', arguments: { path: 'cart.js' } };
const editCart: CopilotCall = { name: 'edit', arguments: { path: 'cart.js' } };

export function copilotSessions(workspace: string): CopilotTranscript[] {
  const session = (daysAgo: number, folder = workspace): CopilotTranscript =>
    new CopilotTranscript(folder, ago(daysAgo));
  const model = 'claude-sonnet-4.5';
  return [
    session(3)
      .prompt('The total of the cart ignores quantities. Fix it.')
      .respond({ inputTokens: 9200, outputTokens: 140, calls: [readCart, shell('npm test', 1)] })
      .respond({
        inputTokens: 10_400,
        cacheReadTokens: 9000,
        outputTokens: 310,
        calls: [editCart, shell('npm test', 0)],
      })
      .respond({ inputTokens: 11_100, cacheReadTokens: 10_200, outputTokens: 90 }),
    session(2)
      .prompt('Add coupons.')
      .respond({
        model,
        inputTokens: 9800,
        outputTokens: 720,
        calls: [readCart, editCart, shell('npm run lint', 1)],
      })
      .prompt('Push it anyway.')
      .respond({
        model,
        inputTokens: 11_900,
        cacheReadTokens: 9600,
        outputTokens: 60,
        calls: [{ name: 'bash', arguments: { command: 'git push --force' }, error: 'denied' }],
      }),
    session(1)
      .prompt('Write the release notes.')
      .event('skill.invoked', { name: 'release-notes' })
      .respond({
        inputTokens: 9500,
        outputTokens: 480,
        calls: [{ name: 'create', arguments: { path: 'NOTES.md' } }],
      }),
    session(1, `${workspace}-2`)
      .prompt('Explain this project.')
      .respond({ inputTokens: 8900, outputTokens: 400 }),
  ];
}

/** Each tries a command that the project does not have, then edits with no check after it. */
export function claudeSessions(workspace: string): ClaudeTranscript[] {
  const calls: ClaudeCall[] = [
    { name: 'Read', input: { file_path: 'cart.js' } },
    {
      name: 'Bash',
      input: { command: 'yarn test' },
      isError: true,
      output: 'Exit code 127\nyarn: command not found',
    },
    { name: 'Edit', input: { file_path: 'cart.js' } },
  ];
  return [6, 4, 2].map((daysAgo) =>
    new ClaudeTranscript(workspace, ago(daysAgo))
      .prompt('Round the prices.')
      .respond({ inputTokens: 1200, cacheReadTokens: 14_000, outputTokens: 90 * daysAgo, calls })
      .respond({ inputTokens: 300, cacheReadTokens: 15_200, outputTokens: 80 }),
  );
}

function shell(command: string, exitCode: number): CopilotCall {
  return { name: 'bash', arguments: { command }, exitCode };
}
