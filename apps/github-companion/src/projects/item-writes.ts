/** The mutations that add an item to a project, set one of its fields, and remove it. */
import type { GitHub } from '../api/connector.ts';
import { confirmed, once } from '../api/once.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import type { Setting } from './fields.ts';
import type { Subject } from './find-subject.ts';

const LAST_ITEMS = `query($id: ID!) { node(id: $id) { ... on ProjectV2 {
  items(last: 20) { nodes { id content { ... on DraftIssue { title } } } }
} } }`;

interface LastItem {
  readonly id: string;
  readonly content: { readonly title?: string } | null;
}

/** Gives the item's id. GitHub adds an issue only once, however often it is asked to. */
export async function ensureItem(projectId: string, subject: Subject, github: GitHub): Promise<string> {
  if (subject.kind === 'item') return subject.id;
  if (subject.kind === 'content')
    return mutateItem('addProjectV2ItemById', 'item', { projectId, contentId: subject.id }, github);

  const { title, body } = subject;
  const lastItems = async (): Promise<LastItem[]> => {
    const { data } = await github.query<{ node: { items: Pick<Connection<LastItem>, 'nodes'> } }>(
      LAST_ITEMS,
      { id: projectId },
      ({ path = [] }) => path.includes('content'),
    );
    return nodesOf(data.node.items);
  };
  const known = new Set((await lastItems()).map(({ id }) => id));
  const { made } = await once({
    send: () => mutateItem('addProjectV2DraftIssue', 'projectItem', { projectId, title, body }, github),
    find: async () =>
      (await lastItems()).find(({ id, content }) => !known.has(id) && content?.title === title)?.id,
    howToCheck: "Look for it among the project's items before you try again.",
  });
  return made;
}

export async function setField(
  projectId: string,
  itemId: string,
  { field, value }: Setting,
  github: GitHub,
): Promise<void> {
  const name = value ? 'updateProjectV2ItemFieldValue' : 'clearProjectV2ItemFieldValue';
  await mutateItem(name, 'projectV2Item', { projectId, itemId, fieldId: field.id, value }, github);
}

export async function removeItem(projectId: string, itemId: string, { mutate }: GitHub): Promise<void> {
  const { data } = await mutate<{ deleteProjectV2Item: { deletedItemId: string } }>(
    'mutation($input: DeleteProjectV2ItemInput!) { deleteProjectV2Item(input: $input) { deletedItemId } }',
    { input: { projectId, itemId } },
  );
  confirmed(data.deleteProjectV2Item, 'deletedItemId');
}

/** `returned` is the field of the mutation's reply that holds the item. */
async function mutateItem(
  name: string,
  returned: string,
  input: object,
  { mutate }: GitHub,
): Promise<string> {
  const inputType = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const { data } = await mutate<{ done: { item: { id: string } } }>(
    `mutation($input: ${inputType}!) { done: ${name}(input: $input) { item: ${returned} { id } } }`,
    { input },
  );
  return confirmed(confirmed(data.done, 'item').item, 'id').id;
}
