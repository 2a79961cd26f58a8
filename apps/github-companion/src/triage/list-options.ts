/** The tool that lists what an issue can be given: labels, milestones and types. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { unlessMissing } from '../api/errors.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { day, firstLine, joined } from '../results/text.ts';
import { fullName, repositoryFields, type Repository } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

interface Option {
  readonly name: string;
  readonly facts: string;
  readonly description: string;
}

type Fetch = (repository: Repository, paging: Paging, github: GitHub) => Promise<Page<Option>>;

const labels: Fetch = async (repository, { page, per_page }, { rest }) => {
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/labels', { ...repository, page, per_page });
  return restPage(
    headers,
    data.map(({ name, color, description }) => ({ name, facts: color, description: firstLine(description) })),
  );
};

const milestones: Fetch = async (repository, { page, per_page }, { rest }) => {
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/milestones', {
    ...repository,
    page,
    per_page,
  });
  const rows = data.map(({ number, title, description, open_issues, closed_issues, due_on }) => ({
    name: title,
    facts: joined(
      ', ',
      `#${number}`,
      `${open_issues} open`,
      `${closed_issues} closed`,
      due_on && `due ${day(due_on)}`,
    ),
    description: firstLine(description),
  }));
  return restPage(headers, rows);
};

/** Enterprise Server has only the organisation's route, and a person's repository has no types. */
const issueTypes: Fetch = async (repository, _paging, { rest }) => {
  let reply = await unlessMissing(rest('GET /repos/{owner}/{repo}/issue-types', { ...repository }));
  if (reply === undefined) {
    // Throws if it is the repository that is missing.
    await rest('GET /repos/{owner}/{repo}', { ...repository });
    reply = await unlessMissing(rest('GET /orgs/{org}/issue-types', { org: repository.owner }));
  }
  const rows = (reply?.data ?? []).flatMap((type) =>
    type && type.is_enabled !== false
      ? { name: type.name, facts: '', description: firstLine(type.description) }
      : [],
  );
  return { rows };
};

const KINDS = {
  labels: { subject: 'labels', fetch: labels },
  milestones: { subject: 'open milestones', fetch: milestones },
  issue_types: { subject: 'issue types', fetch: issueTypes },
};

export const listTriageOptions = listTool({
  name: 'github_list_triage_options',
  description: "List a repository's labels, open milestones or issue types.",
  fields: { ...repositoryFields, kind: z.enum(['labels', 'milestones', 'issue_types']) },
  switch: 'enableTriageTools',
  subject: (args) => `${KINDS[args.kind].subject} of ${fullName(args)}`,
  fetch: ({ kind, ...repository }, paging, github) => KINDS[kind].fetch(repository, paging, github),
  line: ({ name, facts, description }: Option) =>
    joined(': ', joined(' ', name, facts && `(${facts})`), description),
});
