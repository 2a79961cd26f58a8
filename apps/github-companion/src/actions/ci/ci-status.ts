/** The tool that waits for CI and says why it failed. */
import { githubTool } from '../../tools/tool.ts';
import { nameOfSubject, questionSchema } from './question.ts';
import { renderReport } from './report.ts';

export const ciStatus = githubTool({
  name: 'github_ci_status',
  description:
    'CI verdict of one ref, pull request, run or job, with the failing jobs, steps and log lines. After a push, set wait_seconds rather than polling.',
  parameters: questionSchema,
  access: 'read',
  advice:
    'It returns as soon as a job fails or all have passed, and waits at most 1800 seconds. Only "passed" is a pass. Right after a commit, give its SHA as `ref`: a pull request can take a moment to follow its branch.',
  intent: (question) => `read the CI results and logs of ${nameOfSubject(question)}.`,
  run: async (question, github) => (await import('./answer.ts')).answer(question, github),
  render: renderReport,
});
