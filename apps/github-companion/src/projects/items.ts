/** A project's items: what to ask GitHub for, and one line for each. */
import { cited } from '../approval/wording.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import { firstLine, joined } from '../results/text.ts';

const FIELD = 'field { ... on ProjectV2FieldCommon { name dataType } }';
const LINKED = 'number title repository { nameWithOwner }';
const NAMES_SHOWN = 10;

/** An issue's state and a pull request's are of different types, so they need two names. */
export const LINKED_SELECTION = `__typename ... on Issue { ${LINKED} state } ... on PullRequest { ${LINKED} pullState: state }`;

/** Selects a `ContentNode`. */
export const CONTENT_SELECTION = `${LINKED_SELECTION} ... on DraftIssue { title }`;

export function itemSelection(withMultiSelect: boolean): string {
  return `id content { ${CONTENT_SELECTION} } fieldValues(first: 50) { nodes {
    ... on ProjectV2ItemFieldTextValue { text ${FIELD} }
    ... on ProjectV2ItemFieldNumberValue { number ${FIELD} }
    ... on ProjectV2ItemFieldDateValue { date ${FIELD} }
    ... on ProjectV2ItemFieldSingleSelectValue { name ${FIELD} }
    ... on ProjectV2ItemFieldIterationValue { title ${FIELD} }
    ... on ProjectV2ItemFieldMilestoneValue { milestone { title } ${FIELD} }
    ... on ProjectV2ItemFieldUserValue { users(first: ${NAMES_SHOWN}) { totalCount nodes { name: login } } ${FIELD} }
    ... on ProjectV2ItemFieldLabelValue { labels(first: ${NAMES_SHOWN}) { totalCount nodes { name } } ${FIELD} }
    ${withMultiSelect ? `... on ProjectV2ItemFieldMultiSelectValue { value ${FIELD} }` : ''}
  } }`;
}

export interface ContentNode {
  readonly __typename: string;
  readonly title: string;
  readonly number?: number;
  readonly repository?: { readonly nameWithOwner: string };
  readonly state?: string;
  readonly pullState?: string;
}

type Names = Pick<Connection<{ readonly name: string }>, 'nodes' | 'totalCount'> | null;

interface ValueNode extends Partial<Record<'text' | 'date' | 'name' | 'title' | 'value', string | null>> {
  readonly field?: { readonly name: string; readonly dataType: string };
  readonly number?: number | null;
  readonly milestone?: { readonly title: string } | null;
  readonly users?: Names;
  readonly labels?: Names;
}

export interface ItemNode {
  readonly id: string;
  /** Null when the token may not see it. */
  readonly content: ContentNode | null;
  readonly fieldValues: Pick<Connection<ValueNode>, 'nodes'>;
}

export interface Item {
  readonly id: string;
  readonly content: string;
  readonly fields: Readonly<Record<string, string>>;
}

export function itemOf({ id, content, fieldValues }: ItemNode): Item {
  const values = nodesOf(fieldValues).flatMap((node): [string, string][] => {
    const value = valueOf(node);
    return node.field && node.field.dataType !== 'TITLE' && value ? [[node.field.name, value]] : [];
  });
  return { id, content: describeContent(content), fields: Object.fromEntries(values) };
}

export function describeContent(content: ContentNode | null): string {
  if (content === null) return 'an item that this token cannot see';
  const { repository, number = 0, title, state, pullState } = content;
  const kind = pullState ? `${pullState} pull request` : `${state ?? ''} issue`;
  const place = repository ? `${kind.toLowerCase()} ${repository.nameWithOwner}#${number}` : 'draft';
  return `${place} ${cited(title, 120)}`;
}

export function renderItem({ id, content, fields }: Item): string {
  const values = Object.entries(fields).map(([name, value]) => `${name}: ${firstLine(value)}`);
  return joined('; ', `${id} ${content}`, ...values);
}

function valueOf({ text, date, name, title, value, number, milestone, users, labels }: ValueNode): string {
  const list = users ?? labels;
  const names = nodesOf(list).map((each) => each.name);
  const rest = (list?.totalCount ?? 0) - names.length;
  return joined(
    ', ',
    text,
    date,
    name,
    title,
    value,
    number?.toString(),
    milestone?.title,
    ...names,
    rest > 0 && `${rest} more`,
  );
}
