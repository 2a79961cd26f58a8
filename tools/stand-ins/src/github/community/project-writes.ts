/** Changes to a project's items. */
import { randomUUID } from 'node:crypto';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { nodeNamed } from '../graphql/base.ts';
import type { Located } from '../issues/relations.ts';
import { idOf, itemNode, requireScope, type OfItem, type OfProject } from './projects.ts';
import type { Project, ProjectField, ProjectItem } from './state.ts';

const VALUE_KEYS: Readonly<Record<string, string>> = {
  TEXT: 'text',
  NUMBER: 'number',
  DATE: 'date',
  SINGLE_SELECT: 'singleSelectOptionId',
  MULTI_SELECT: 'multiSelectOptionIds',
  ITERATION: 'iterationId',
};

interface Args {
  readonly input: Readonly<
    Record<'projectId' | 'itemId' | 'fieldId' | 'contentId' | 'title' | 'body', string>
  > & {
    readonly value: Readonly<Record<string, string | number | string[]>>;
  };
}

export const projectWriteResolvers: Readonly<Record<string, Resolver>> = {
  'Mutation.addProjectV2ItemById'(_root, args: Args, call) {
    const board = boardOf(args, call);
    const { repository, issue } = nodeNamed(call, args.input.contentId) as Located;
    const content = `${repository.fullName}#${issue.number}`;
    return {
      item: itemNode(
        call,
        board,
        board.items.find((each) => each.content === content) ?? add(board, content),
      ),
    };
  },
  'Mutation.addProjectV2DraftIssue'(_root, args: Args, call) {
    const board = boardOf(args, call);
    return {
      projectItem: itemNode(call, board, add(board, { title: args.input.title, body: args.input.body })),
    };
  },
  'Mutation.updateProjectV2ItemFieldValue'(_root, args: Args, call) {
    const [item, field] = [itemOf(args, call), fieldOf(args, call)];
    const given = args.input.value[VALUE_KEYS[field.dataType] ?? ''];
    if (given === undefined)
      throw new Refused(422, `Did not receive a value for a field of type ${field.dataType}`);
    const named = (id: unknown): string => {
      const option = field.options?.find((name) => idOf(name) === id);
      if (option === undefined) throw new Refused(422, 'The option does not belong to the field');
      return option;
    };
    const chosen = field.options && (Array.isArray(given) ? given.map(named) : named(given));
    item.entry.values = { ...item.entry.values, [field.name]: chosen ?? given };
    return { projectV2Item: item };
  },
  'Mutation.clearProjectV2ItemFieldValue'(_root, args: Args, call) {
    const item = itemOf(args, call);
    Reflect.deleteProperty(item.entry.values ?? {}, fieldOf(args, call).name);
    return { projectV2Item: item };
  },
  'Mutation.deleteProjectV2Item'(_root, args: Args, call) {
    const { board, entry } = itemOf(args, call);
    board.items = board.items.filter((each) => each !== entry);
    return { deletedItemId: args.input.itemId };
  },
};

function boardOf({ input }: Args, call: Call): Project {
  requireScope(call, 'project');
  const { board } = nodeNamed(call, input.projectId) as OfProject;
  if (board.owner !== call.caller?.login)
    throw new Refused(403, 'You do not have permission to change this project.');
  return board;
}

function itemOf(args: Args, call: Call): OfItem {
  const item = nodeNamed(call, args.input.itemId) as OfItem;
  if (!boardOf(args, call).items.includes(item.entry))
    throw new Refused(404, 'The item does not exist in the project');
  return item;
}

function fieldOf(args: Args, call: Call): ProjectField {
  const field = boardOf(args, call).fields.find(({ name }) => idOf(name) === args.input.fieldId);
  if (field === undefined) throw new Refused(404, 'The field does not exist in the project');
  return field;
}

function add(board: Project, content: ProjectItem['content']): ProjectItem {
  const entry = { id: randomUUID(), content };
  board.items.push(entry);
  return entry;
}
