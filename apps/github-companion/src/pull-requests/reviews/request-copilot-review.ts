/** The tool that asks Copilot to review a pull request. */
import * as z from 'zod';
import { RECOVERED } from '../../api/once.ts';
import { lines } from '../../results/text.ts';
import { githubTool } from '../../tools/tool.ts';
import { addressOf, pullFields, pullName, type AnyPull } from '../address.ts';
import { sendOnce } from '../update/requests.ts';
import { isAwaited, sendReviewers } from './reviewers.ts';

const COPILOT = 'copilot-pull-request-reviewer[bot]';

export const requestCopilotReview = githubTool({
  name: 'github_request_copilot_review',
  description: 'Ask Copilot to review a pull request.',
  parameters: z.strictObject(pullFields),
  access: 'write',
  switch: 'enableCopilotTools',
  intent: (args) =>
    `ask Copilot to review pull request ${pullName(args)}, which counts against the Copilot plan.`,

  async run(args, github) {
    const send = (): Promise<AnyPull> => sendReviewers('POST', [COPILOT], args, github);
    const { made, recovered } = await sendOnce(send, awaitsCopilot, args, github);
    return { ...addressOf(args), is_listed: awaitsCopilot(made), recovered };
  },

  render: (result) =>
    lines(
      result.is_listed
        ? `Asked Copilot to review ${pullName(result)}. In a few minutes, read its review with github_get_pull_request.`
        : `GitHub took the request, but does not list Copilot as a reviewer of ${pullName(result)}. If no review comes in a few minutes, the account's plan or the organisation's policy does not allow it.`,
      result.recovered && RECOVERED,
    ),
});

/** It is asked for under one name and listed under another. */
function awaitsCopilot(pull: AnyPull): boolean {
  return isAwaited('Copilot', pull) || isAwaited(COPILOT, pull);
}
