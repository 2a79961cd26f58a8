/** Reads of projects. */
import { canSee } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { actorNode, nodeIdOf } from '../graphql/base.ts';
import { issueNode } from '../issues/nodes.ts';
import { issuesOf } from '../issues/state.ts';
import { projectsOf, type Project, type ProjectField, type ProjectItem } from './state.ts';

const KINDS: Readonly<Record<string, string>> = {
  TEXT: 'Text',
  NUMBER: 'Number',
  DATE: 'Date',
  SINGLE_SELECT: 'SingleSelect',
  MULTI_SELECT: 'MultiSelect',
  ITERATION: 'Iteration',
};

export interface OfProject {
  readonly board: Project;
}

export interface OfItem extends OfProject {
  readonly entry: ProjectItem;
}

export const projectResolvers: Readonly<Record<string, Resolver>> = {
  'Query.repositoryOwner': (_root, { login }: { login: string }, { world }) =>
    [...world.repositories, ...projectsOf(world)].some(({ owner }) => owner === login)
      ? actorNode(world, login)
      : null,
  'User.projectsV2': ({ login }: { login: string }, _args, call) =>
    visible(call, login).map((board) => projectNode(call, board)),
  'User.projectV2'({ login }: { login: string }, { number }: { number: number }, call) {
    const board = visible(call, login).find((each) => each.number === number);
    if (board) return projectNode(call, board);
    throw new Refused(404, `Could not resolve to a ProjectV2 with the number ${number}.`);
  },
  'ProjectV2.fields': ({ board }: OfProject) => board.fields.map(fieldNode),
  /** Of the board's filters, it knows `field:value`. */
  'ProjectV2.items'({ board }: OfProject, { query }: { query: string }, call) {
    const matches = ({ values = {} }: ProjectItem): boolean =>
      Object.entries(values).some(
        ([name, value]) => `${name}:${String(value)}`.toLowerCase() === query.toLowerCase(),
      );
    return board.items
      .filter((entry) => query === '' || matches(entry))
      .map((entry) => itemNode(call, board, entry));
  },
  'ProjectV2Item.project': ({ board }: OfItem, _args, call) => projectNode(call, board),
  'ProjectV2Item.content'({ entry: { content } }: OfItem, _args, { world, caller }) {
    if (typeof content !== 'string') return { __typename: 'DraftIssue', ...content };
    const [name = '', number] = content.split('#');
    const repository = world.repository(name);
    const issue = repository && canSee(repository, caller) && issuesOf(repository)[Number(number) - 1];
    return issue ? issueNode(world, repository, issue) : null;
  },
  'ProjectV2Item.fieldValues': ({ board, entry }: OfItem) =>
    board.fields.flatMap((field) => {
      const given = entry.values?.[field.name];
      const value = typeof given === 'object' ? given.join(', ') : given;
      const __typename = `ProjectV2ItemField${KINDS[field.dataType] ?? ''}Value`;
      const spellings = { text: value, number: value, date: value, name: value, title: value, value };
      return value === undefined ? [] : { __typename, field: fieldNode(field), ...spellings };
    }),
};

export function requireScope({ caller }: Call, ...accepted: string[]): void {
  if (caller?.scopes && !accepted.some((scope) => caller.scopes?.includes(scope)))
    throw new Refused(
      403,
      `Your token has not been granted the required scopes. It requires one of: ${accepted.join(', ')}.`,
    );
}

export function idOf(name: string): string {
  return Buffer.from(name).toString('hex');
}

export function itemNode({ world }: Call, board: Project, entry: ProjectItem): object {
  const node = { __typename: 'ProjectV2Item', board, entry, id: '' };
  node.id = nodeIdOf(world, 'PVTI', entry.id, node);
  return node;
}

function visible(call: Call, login: string): Project[] {
  requireScope(call, 'read:project', 'project');
  return projectsOf(call.world).filter(
    (board) => board.owner === login && (board.public ?? call.caller?.login === login),
  );
}

function projectNode({ world }: Call, board: Project): object {
  const node = {
    __typename: 'ProjectV2',
    board,
    id: '',
    number: board.number,
    title: board.title,
    public: board.public,
  };
  node.id = nodeIdOf(world, 'PVT', `${board.owner}/${board.number}`, node);
  return node;
}

function fieldNode({ name, dataType, options: names }: ProjectField): object {
  const options = names?.map((each) => ({ id: idOf(each), name: each, title: each }));
  return {
    __typename: `ProjectV2${options ? (KINDS[dataType] ?? '') : ''}Field`,
    ...{ id: idOf(name), name, dataType, options, multiSelectOptions: options },
    configuration: { iterations: options },
  };
}
