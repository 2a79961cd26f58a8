import type { GitHubTool } from '../tools/tool.ts';
import { ciStatus } from './ci/ci-status.ts';
import { getJobLog } from './logs/get-job-log.ts';
import { getRun } from './workflows/get-run.ts';
import { listRuns } from './workflows/list-runs.ts';
import { listWorkflows } from './workflows/list-workflows.ts';
import { runWorkflow } from './workflows/run-workflow.ts';
import { updateRun } from './workflows/update-run.ts';

export const ACTIONS_TOOLS: readonly GitHubTool[] = [
  ciStatus,
  listWorkflows,
  listRuns,
  getRun,
  getJobLog,
  runWorkflow,
  updateRun,
];
