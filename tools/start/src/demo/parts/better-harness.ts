/** better-harness in the demo: sample Copilot sessions, reviewed by the agent and from a terminal. */
import { tarballOf } from '@dsh-tack/testkit';
import type { StartDemoPart } from '../part.ts';
import { sampleSessions } from './better-harness/sample-sessions.ts';

const PROMPT = 'Review how this project uses coding agents';

export const start: StartDemoPart = async ({ workspace, scratch }) => {
  await Promise.all(sampleSessions(workspace).map((session) => session.saveIn(scratch)));
  const command = `npx --yes --offline --package "${tarballOf('better-harness')}" better-harness session-analysis facts --platform copilot --workspace "${workspace}" --copilot-home "${scratch}" --format text`;

  return {
    title: 'better-harness: see what coding agents did in a project',
    steps: [
      `In a session of the shop workspace, send \`${PROMPT}\`. The agent reads three sample Copilot CLI sessions through its tool.`,
      `For the same without DSH, run this in another terminal: \`${command}\``,
      'Put `usage-summary` in the place of `facts` to see tokens by model. For a project of your own, change `--workspace` and leave out `--copilot-home`.',
    ],
    rows: [{ id: 'better-harness', config: { homes: { copilot: scratch } } }],
    reply({ prompt, toolResults: [facts] }) {
      if (!prompt.toLowerCase().includes(PROMPT.toLowerCase())) return undefined;
      if (facts === undefined)
        return { toolCalls: [{ name: 'better_harness_sessions', arguments: { view: 'facts' } }] };
      return `This is what the transcripts show:\n\n\`\`\`text\n${facts}\n\`\`\``;
    },
  };
};
