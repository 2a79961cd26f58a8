/** Finds out why jobs failed: from their logs, or else from what GitHub noted beside them. */
import { safeMessage } from '@dsh-tack/credentials';
import type { Clients } from '../../api/clients.ts';
import { firstLine, joined } from '../../results/text.ts';
import type { Repository } from '../../tools/arguments.ts';
import { shown } from '../logs/excerpt.ts';
import { failureLines } from '../logs/failure-lines.ts';
import type { LogLine } from '../logs/log-lines.ts';
import { openLog } from '../logs/open-log.ts';
import { decidingStep, type Job } from '../runs.ts';
import type { Finding } from './report.ts';
import type { Problem } from './snapshot.ts';
import { outcomeOf } from './verdict.ts';

const MAX_LOGS = 3;
const MAX_ANNOTATIONS = 3;

export function findingsOf(
  repository: Repository,
  problems: readonly Problem[],
  github: Clients,
): Promise<Finding[]> {
  const chosen = new Set(worthReading(problems));
  return Promise.all(
    problems.map(async (problem) => {
      const { name, state, run_id, detail, job } = problem;
      const finding = { name, state, run_id, detail, job_id: job && Number(job.id) };
      return job && chosen.has(problem)
        ? { ...finding, ...(await evidenceOn(repository, job, github)) }
        : finding;
    }),
  );
}

/**
 * A matrix tends to fail in one way, so jobs that failed at different steps come first.
 * A job that ran out of time shows as cancelled, but beside a failure a cancelled job is only its victim.
 */
function worthReading(problems: readonly Problem[]): Problem[] {
  const jobsThat = (outcome: string): Problem[] =>
    problems.filter((each) => each.job && outcomeOf(each) === outcome);
  const failed = jobsThat('failed');
  if (failed.length === 0) return jobsThat('cancelled').slice(0, 1);
  const unlike = [...Map.groupBy(failed, ({ detail }) => detail).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return [...new Set([...unlike, ...failed])].slice(0, MAX_LOGS);
}

async function evidenceOn(repository: Repository, job: Job, github: Clients): Promise<Partial<Finding>> {
  let [lines, no_log]: [LogLine[], string?] = [[]];
  try {
    const log = await openLog(repository, job, github);
    lines = (await failureLines(log, decidingStep(job)?.started_at)).map((line) => shown(line));
  } catch (error) {
    no_log = safeMessage(error);
  }
  const isExplained = lines.length > 0 && job.conclusion === 'failure';
  const annotations = isExplained ? [] : await annotationsOn(repository, job, github);
  github.signal.throwIfAborted();
  return { lines, no_log, annotations };
}

/** Only these tell of a time limit, a lost runner or an unpaid bill. A token that cannot read checks goes without. */
async function annotationsOn({ owner, repo }: Repository, job: Job, { rest }: Clients): Promise<string[]> {
  const check_run_id = Number(job.check_run_url.split('/').at(-1));
  const reply = await rest('GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations', {
    owner,
    repo,
    check_run_id,
  }).catch(() => undefined);
  return (Array.isArray(reply?.data) ? reply.data : [])
    .filter(({ annotation_level }) => annotation_level === 'failure')
    .slice(0, MAX_ANNOTATIONS)
    .map(({ path, start_line, message }) =>
      joined(' ', path !== '' && path !== '.github' && `${path}:${start_line}`, message),
    )
    .map((text) => firstLine(text, 200));
}
