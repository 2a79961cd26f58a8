/** The tool that reads or searches a job's log. */
import * as z from 'zod';
import { joined } from '../../results/text.ts';
import { fullName, integerField, repositoryFields } from '../../tools/arguments.ts';
import { githubTool } from '../../tools/tool.ts';
import { fetchJob } from '../fetch-run.ts';
import { stateOf } from '../runs.ts';
import { logPage, renderLogPage } from './log-page.ts';
import { openLog } from './open-log.ts';

const MAX_LINES_FROM_END = 2000;

export const getJobLog = githubTool({
  name: 'github_get_job_log',
  description: "Read or search a job's log. A negative start_line counts from the end.",
  parameters: z.strictObject({
    ...repositoryFields,
    job_id: integerField(1),
    search: z.string().max(200).optional(),
    start_line: integerField(-MAX_LINES_FROM_END).optional(),
  }),
  access: 'read',
  switch: 'enableActionsTools',
  needsToken: true,
  advice:
    'Ask github_ci_status first, which picks out the failure and numbers its lines. `search` is plain text in any case.',
  intent: (args) => `read the log of job ${args.job_id} in ${fullName(args)}.`,

  async run({ job_id, search, start_line = 1, ...repository }, github) {
    const job = await fetchJob(repository, job_id, github);
    const heading = joined(
      ', ',
      `Log of job ${job_id}`,
      stateOf(job),
      search && `around ${JSON.stringify(search)}`,
    );
    const query = { start_line, search: search === '' ? undefined : search };
    return logPage(await openLog(repository, job, github), query, heading, github.settings.maxResultChars);
  },

  render: renderLogPage,
});
