/** What `github_ci_status` can be asked. */
import * as z from 'zod';
import { shortSha } from '../../results/text.ts';
import { fullName, integerField, refField, repositoryFields } from '../../tools/arguments.ts';

export const questionSchema = z.strictObject({
  ...repositoryFields,
  ref: refField.optional(),
  pull_number: integerField(1).optional(),
  run_id: integerField(1).optional(),
  job_id: integerField(1).optional(),
  wait_seconds: integerField(0).optional(),
  skip: integerField(0).optional(),
});

export type Question = z.output<typeof questionSchema>;

export function nameOfSubject(
  { ref, pull_number, run_id, job_id, ...repository }: Question,
  sha?: string,
): string {
  const name = fullName(repository);
  if (job_id !== undefined) return `job ${job_id} of ${name}`;
  if (run_id !== undefined) return `run ${run_id} of ${name}`;
  const place =
    pull_number === undefined ? `${ref ?? 'the default branch'} of ${name}` : `${name}#${pull_number}`;
  return sha === undefined || (ref && sha.startsWith(ref)) ? place : `${place} at ${shortSha(sha)}`;
}
