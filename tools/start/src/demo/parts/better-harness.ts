/** better-harness in the demo: sample sessions of two hosts, reviewed in DSH and from a terminal. */
import { join } from 'node:path';
import { tarballOf } from '@dsh-tack/testkit';
import type { StartDemoPart } from '../part.ts';
import { claudeSessions, copilotSessions } from './better-harness/sample-sessions.ts';

const PROMPT = 'Review how this project uses coding agents';

export const start: StartDemoPart = async ({ workspace, scratch }) => {
  const homes = { copilot: join(scratch, 'copilot'), claude: join(scratch, 'claude') };
  await Promise.all([
    ...copilotSessions(workspace).map((session) => session.saveIn(homes.copilot)),
    ...claudeSessions(workspace).map((session) => session.saveIn(homes.claude)),
  ]);
  const command = `npx --yes --offline --package "${tarballOf('better-harness')}" better-harness --workspace "${workspace}" --copilot-home "${homes.copilot}" --claude-home "${homes.claude}"`;

  return {
    title: 'better-harness: review how a project uses coding agents',
    steps: [
      'Open Settings, then Harness review, and press Review. The report covers sample sessions of Copilot CLI and Claude Code, and your own in this demo.',
      `In a session of the shop workspace, send \`${PROMPT}\`. The agent gets the findings through its tool. \`/harness-review\` gives the top ones with no model.`,
      `For the same without DSH, run this in another terminal, and open the report that it names: \`${command}\``,
      'For a project of your own, run that command in its folder with no flags after `better-harness`.',
    ],
    rows: [{ id: 'better-harness', config: { homes } }],
    reply({ prompt, toolResults: [review] }) {
      // Only at the start of a line: the catalog of skills, which comes with every first turn, has these words too.
      if (!new RegExp(`^${PROMPT}`, 'im').test(prompt)) return undefined;
      if (review === undefined)
        return { toolCalls: [{ name: 'better_harness_sessions', arguments: { view: 'review' } }] };
      return `This is what the review found:\n\n\`\`\`text\n${review}\n\`\`\``;
    },
  };
};
