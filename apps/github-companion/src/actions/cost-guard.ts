/** Keeps a commit or a release from starting workflows on top of those that are being paid for already. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Clients } from '../api/clients.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import { counted, firstLine, joined, lines, untrusted } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import { workflowName, type Run } from './runs.ts';

const MAX_NAMED = 5;
/** GitHub gives up on a job that has queued for a day, but can list its run as queued for good. */
const MAX_QUEUED_MS = 24 * 3_600_000;

/** Throws a `Refusal` while runs are under way. If it cannot tell, the write goes ahead with the warning returned. */
export async function guardCost(repository: Repository, github: Clients): Promise<string | undefined> {
  const { actionsGuardEnabled, actionsGuardRefuseOnInProgress } = github.settings;
  if (!actionsGuardEnabled || !actionsGuardRefuseOnInProgress) return undefined;

  // One unfiltered page would miss a re-run, which keeps its old place in the list.
  const answers = await Promise.allSettled([
    runsThatAre('in_progress', repository, github),
    runsThatAre('queued', repository, github),
  ]);
  github.signal.throwIfAborted();
  const runs = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  if (runs.length > 0) throw refusalOver(runs, repository);

  const failure = answers.find((answer) => answer.status === 'rejected');
  return (
    failure && `The Actions cost guard was skipped, as it could not list runs. ${safeMessage(failure.reason)}`
  );
}

async function runsThatAre(
  status: 'in_progress' | 'queued',
  { owner, repo }: Repository,
  { rest }: Clients,
): Promise<Run[]> {
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/actions/runs', { owner, repo, status });
  const isAbandoned = (run: Run): boolean =>
    status === 'queued' && Date.parse(headers.date ?? '') - Date.parse(run.updated_at) > MAX_QUEUED_MS;
  return fromGitHub(data, 'workflow_runs').workflow_runs.filter((run) => !isAbandoned(run));
}

function refusalOver(runs: readonly Run[], repository: Repository): Refusal {
  const named = runs
    .slice(0, MAX_NAMED)
    .map((run) =>
      joined(', ', `run_id ${run.id}`, workflowName(run), firstLine(run.head_branch, 60), run.status),
    );
  const message = lines(
    `Nothing was changed: ${fullName(repository)} has workflow runs under way, and this would start more. Wait for them with github_ci_status (run_id, wait_seconds), then try again; only the user can turn actionsGuardEnabled off.`,
    untrusted(named.join('\n')),
    runs.length > MAX_NAMED && `And at least ${counted(runs.length - MAX_NAMED, 'other')}.`,
  );
  return new Refusal(409, message, { code: 'push_guard_in_progress' });
}
