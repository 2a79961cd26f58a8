/** The tool that repeats or stops a run. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { Refusal, UnconfirmedWrite } from '../../api/errors.ts';
import { once, RECOVERED } from '../../api/once.ts';
import { lines } from '../../results/text.ts';
import { fullName, integerField, repositoryFields } from '../../tools/arguments.ts';
import { githubTool } from '../../tools/tool.ts';
import { fetchRun } from '../fetch-run.ts';
import { describeRun, isFinished, stateOf, type Run } from '../runs.ts';

const ACTIONS = {
  rerun_failed: {
    route: 'rerun-failed-jobs',
    will: 're-run the failed jobs of',
    did: 'Restarted the failed jobs of',
  },
  rerun_all: { route: 'rerun', will: 're-run every job of', did: 'Restarted every job of' },
  cancel: { route: 'cancel', will: 'cancel', did: 'Asked GitHub to cancel' },
} as const;

const parameters = z.strictObject({
  ...repositoryFields,
  run_id: integerField(1),
  action: z.enum(['rerun_failed', 'rerun_all', 'cancel']),
});

export const updateRun = githubTool({
  name: 'github_update_workflow_run',
  description: 'Re-run or cancel a run.',
  parameters,
  access: 'write',
  switch: 'enableActionsTools',
  advice: 'A re-run tests the same commit again, so it helps only with a flaky failure.',

  intent: async (args, github) =>
    `in ${fullName(args)}, ${ACTIONS[args.action].will} ${describeRun(await runToChange(args, github))}.`,

  async run(args, github) {
    const { owner, repo, run_id, action } = args;
    const before = await runToChange(args, github);
    const { recovered } = await once({
      async send() {
        const route = `POST /repos/{owner}/{repo}/actions/runs/{run_id}/${ACTIONS[action].route}` as const;
        const reply = await github.rest(route, { owner, repo, run_id });
        // GitHub's receipt is empty, so one that says something is a gateway's.
        if (Object.keys(Object(reply.data) as object).length > 0) throw new UnconfirmedWrite();
        return before;
      },
      async find() {
        const now = await fetchRun(args, run_id, github);
        const isRestarted = !isFinished(now) || now.run_attempt !== before.run_attempt;
        return (action === 'cancel' ? stateOf(now) === 'cancelled' : isRestarted) ? now : undefined;
      },
      howToCheck: `Read run_id ${run_id} with github_ci_status before you try again.`,
    });
    return { repository: fullName(args), run_id, action, recovered };
  },

  render: ({ repository, run_id, action, recovered }) =>
    lines(
      `${ACTIONS[action].did} run ${run_id} of ${repository}. Follow it with github_ci_status.`,
      recovered && RECOVERED,
    ),
});

/** Refuses what GitHub would, before anybody is asked to approve it. */
async function runToChange(args: z.output<typeof parameters>, github: Clients): Promise<Run> {
  const { run_id, action } = args;
  const run = await fetchRun(args, run_id, github);
  const state = stateOf(run);
  if (action === 'cancel' && isFinished(run))
    throw new Refusal(409, `Run ${run_id} has ended (${state}), so there is nothing to cancel.`);
  if (action !== 'cancel' && !isFinished(run))
    throw new Refusal(409, `Run ${run_id} has not ended (${state}). Wait for it or cancel it first.`);
  if (action === 'rerun_failed' && state === 'success')
    throw new Refusal(409, `Run ${run_id} passed, so it has no failed jobs. Use rerun_all to repeat it.`);
  return run;
}
