/** The one GraphQL query that holds an issue, its comments and its relatives. */
import type { GitHub } from '../api/connector.ts';
import { hasStatus } from '../api/errors.ts';
import type { GraphReply } from '../api/graphql.ts';
import type { ToolSettings } from '../settings.ts';
import type { IssueAddress } from './fetch-issue.ts';
import { POST_SELECTION, type ActorNode, type PostNode } from './posts.ts';
import { NEWEST_COMMENTS } from './thread.ts';

type Nodes<Node> = { readonly nodes: readonly (Node | null)[] | null } | null;

export interface RelativeNode {
  readonly number: number;
  readonly title: string;
  readonly state: string;
  readonly repository: { readonly nameWithOwner: string };
}

export interface IssueNode extends PostNode {
  readonly __typename: 'Issue' | 'PullRequest';
  readonly number: number;
  readonly title: string;
  readonly url: string;
  readonly closed: boolean;
  readonly merged?: boolean;
  readonly locked: boolean;
  readonly updatedAt: string;
  readonly labels: Nodes<{ readonly name: string }>;
  readonly assignees: Nodes<ActorNode>;
  readonly milestone: { readonly title: string } | null;
  readonly comments: Nodes<PostNode> & { readonly totalCount: number };
  readonly newest: Nodes<PostNode>;
  readonly stateReason?: string | null;
  readonly issueType?: { readonly name: string } | null;
  readonly parent?: RelativeNode | null;
  readonly duplicateOf?: RelativeNode | null;
  readonly closedByPullRequestsReferences?: Nodes<RelativeNode>;
  readonly subIssues?: Nodes<RelativeNode>;
  readonly subIssuesSummary?: { readonly total: number; readonly completed: number };
}

interface Answer {
  readonly repository: { readonly nameWithOwner: string; readonly issue: IssueNode | null };
}

const RELATIVE = '{ number title state repository { nameWithOwner } }';
const COMMENT = `{ ${POST_SELECTION} minimizedReason }`;
const COMMON = `number title url closed locked updatedAt ${POST_SELECTION} milestone { title }
  labels(first: 100) { nodes { name } } assignees(first: 10) { nodes { login } }
  comments(first: $comments) { totalCount nodes ${COMMENT} }
  newest: comments(last: ${NEWEST_COMMENTS}) { nodes ${COMMENT} }`;

/** Enterprise Server gets these later than github.com, and refuses a whole query that names one it lacks. */
const RECENT_FIELDS = Object.entries({
  issueType: '{ name }',
  parent: RELATIVE,
  duplicateOf: RELATIVE,
  closedByPullRequestsReferences: `(first: 20, includeClosedPrs: true) { nodes ${RELATIVE} }`,
  subIssues: `(first: 100) { nodes ${RELATIVE} }`,
  subIssuesSummary: '{ total completed }',
});

/** Kept for as long as the settings, and with them the server, stay the same. */
const fieldsOfServer = new WeakMap<ToolSettings, typeof RECENT_FIELDS>();

export async function queryIssue(address: IssueAddress, github: GitHub): Promise<GraphReply<Answer>> {
  const { settings, query } = github;
  const fields = fieldsOfServer.get(settings) ?? RECENT_FIELDS;
  const recent = fields.map(([name, selection]) => `${name} ${selection}`).join(' ');
  const document = `query ($owner: String!, $repo: String!, $issue_number: Int!, $comments: Int!) {
    repository(owner: $owner, name: $repo) { nameWithOwner issue: issueOrPullRequest(number: $issue_number) {
      __typename ... on Issue { ${COMMON} stateReason ${recent} } ... on PullRequest { ${COMMON} merged }
    } } }`;
  try {
    return await query<Answer>(
      document,
      { ...address, comments: settings.maxPerPage },
      ({ path = [] }) => path.length > 1,
    );
  } catch (error) {
    if (!hasStatus(error, 422)) throw error;
    const known = fields.filter(([name]) => !error.message.includes(`Field '${name}' doesn't exist`));
    if (known.length === fields.length) throw error;
    fieldsOfServer.set(settings, known);
    return queryIssue(address, github);
  }
}
