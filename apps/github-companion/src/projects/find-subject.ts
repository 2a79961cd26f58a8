/** Finds what a change to a project is about: one of its items, or an issue or pull request to add. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import { expandAddress } from '../tools/addresses.ts';
import type { Project } from './fetch-project.ts';
import { CONTENT_SELECTION, describeContent, LINKED_SELECTION, type ContentNode } from './items.ts';

const ITEM = `query($id: ID!) { node(id: $id) { ... on ProjectV2Item { project { id } content { ${CONTENT_SELECTION} } } } }`;
const CONTENT = `query($owner: String!, $repo: String!, $number: Int!) { repository(owner: $owner, name: $repo) { nameWithOwner
  issueOrPullRequest(number: $number) { ... on Node { id } ${LINKED_SELECTION} }
} }`;

export type Subject = { readonly label: string } & (
  | { readonly kind: 'item'; readonly id: string; readonly isDraft: boolean }
  | { readonly kind: 'content'; readonly id: string }
  | { readonly kind: 'draft'; readonly title: string; readonly body: string | undefined }
);

export async function findItem(id: string, project: Project, { query }: GitHub): Promise<Subject> {
  const { data } = await query<{ node: { project?: { id: string }; content: ContentNode | null } | null }>(
    ITEM,
    { id },
    ({ type, path = [] }) => type === 'NOT_FOUND' || path.includes('content'),
  );
  const { node } = fromGitHub(data, 'node');
  if (node?.project?.id !== project.id)
    throw new Refusal(
      404,
      `Project ${project.name} has no item with the id ${id}. github_get_project shows the ids.`,
    );
  return {
    kind: 'item',
    id,
    label: describeContent(node.content),
    isDraft: node.content?.__typename === 'DraftIssue',
  };
}

export async function findContent(address: string, { query, site }: GitHub): Promise<Subject> {
  const { owner, repo, issue_number } = expandAddress(
    { repo: address },
    new Set(['owner', 'repo', 'issue_number']),
    site,
  );
  if (issue_number === undefined)
    throw new Refusal(422, 'add names no issue or pull request. Give "owner/repo#12" or its URL.');
  const { data } = await query<{ repository: { issueOrPullRequest: ContentNode & { id: string } } }>(
    CONTENT,
    {
      ...{ owner, repo },
      number: Number(issue_number),
    },
  );
  const content = fromGitHub(data, 'repository').repository.issueOrPullRequest;
  return { kind: 'content', id: content.id, label: describeContent(content) };
}
