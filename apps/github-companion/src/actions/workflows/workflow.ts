/** Finds a workflow by its file, its path, its id or its name. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { fromGitHub, Refusal } from '../../api/errors.ts';
import type { Schemas } from '../../api/schemas.ts';
import { allPages } from '../../results/all-pages.ts';
import { firstLine, lines, untrusted } from '../../results/text.ts';
import { fullName, type Repository } from '../../tools/arguments.ts';

const MAX_OFFERED = 15;

export type Workflow = Schemas['workflow'];

export const workflowField = z
  .preprocess(
    (given) => (typeof given === 'number' ? String(given) : given),
    z.string().trim().min(1).max(200),
  )
  .describe('File or name');

export function fileOf({ path }: Workflow): string {
  return firstLine(path.replace(/^\.github\/workflows\//, ''));
}

export async function allWorkflows({ owner, repo }: Repository, { rest }: Clients): Promise<Workflow[]> {
  const { rows } = await allPages(
    (paging) => rest('GET /repos/{owner}/{repo}/actions/workflows', { owner, repo, ...paging }),
    (data) => fromGitHub(data, 'workflows').workflows,
  );
  return rows;
}

export async function findWorkflow(
  repository: Repository,
  given: string,
  github: Clients,
): Promise<Workflow> {
  const all = await allWorkflows(repository, github);
  const exact = all.filter((workflow) =>
    [String(workflow.id), workflow.path, fileOf(workflow)].includes(given),
  );
  const loose = all.filter((workflow) =>
    [workflow.name, fileOf(workflow).replace(/\.ya?ml$/, '')].some(
      (name) => name.toLowerCase() === given.toLowerCase(),
    ),
  );
  const [found, ...others] = exact.length > 0 ? exact : loose;
  if (found && others.length === 0) return found;

  const choices = (found ? loose : all).map(fileOf);
  const message = lines(
    `${fullName(repository)} has ${found ? 'more than one' : 'no'} workflow “${given}”.`,
    choices.length > 0 && `Give its file${choices.length > MAX_OFFERED ? ', such as one of these' : ''}:`,
    choices.length > 0 && untrusted(choices.slice(0, MAX_OFFERED).join('\n')),
  );
  throw new Refusal(found ? 422 : 404, message);
}
