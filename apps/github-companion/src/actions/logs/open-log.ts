/** Opens a job's log as a stream. GitHub redirects to a signed address, which gets no token and is never shown. */
import type { Clients } from '../../api/clients.ts';
import { NotGitHub, Refusal } from '../../api/errors.ts';
import { explain } from '../../api/explain.ts';
import { withResends } from '../../api/resend.ts';
import { HOW_TO_SET_TOKEN } from '../../api/token.ts';
import type { Repository } from '../../tools/arguments.ts';
import { isFinished, type Job } from '../runs.ts';
import { logLines, type StampedLine } from './log-lines.ts';

/** It takes the job and not its id, because fetching the job is what held a renamed repository to the allowlist. */
export async function openLog(
  { owner, repo }: Repository,
  job: Job,
  { rest, http, authorization, token, signal, settings }: Clients,
): Promise<AsyncIterable<StampedLine[]>> {
  if (token === undefined)
    throw new Refusal(401, `GitHub gives logs only to a token, even public ones. ${HOW_TO_SET_TOKEN}`);

  const { url, headers } = rest.endpoint('GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs', {
    owner,
    repo,
    job_id: Number(job.id),
  });
  const send = async (): Promise<Response> => {
    const reply = await http.stream(url, {
      headers: headers as Record<string, string>,
      authorization,
      signal,
      idleTimeoutMs: settings.requestTimeoutMs,
    });
    const isPage = reply.headers.get('content-type')?.startsWith('text/html');
    if (reply.ok && !isPage) return reply;
    const body: unknown = await reply.json().catch(() => undefined);
    if (reply.ok) throw new NotGitHub();
    throw (
      missingLog(reply.status, job) ?? explain({ status: reply.status, headers: reply.headers, body }, token)
    );
  };
  const { body } = await withResends(send, { isWrite: false, maxRetries: settings.maxRetries, signal });
  return logLines((body as ReadableStream<Uint8Array> | null) ?? []);
}

function missingLog(status: number, job: Job): Refusal | undefined {
  if (status === 410)
    return new Refusal(410, 'The log has expired or was deleted. Only a new run gives one.');
  if (status !== 404) return undefined;
  return isFinished(job)
    ? new Refusal(404, 'The job has no log: it never started, or its runner was lost.')
    : new Refusal(404, 'The job has no log until it ends. Wait for it with github_ci_status.');
}
