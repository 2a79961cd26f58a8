/** Names what a mutation's ids stand for. By itself, an id tells the person who approves nothing. */
import type { Clients } from '../api/clients.ts';
import { Refusal } from '../api/errors.ts';
import { joined } from '../results/text.ts';

/** As many as `nodes` takes. */
const MAX_IDS = 100;
/** Both of GitHub's formats start with a capital. A word that only looks like an id resolves to nothing. */
const ID = /^[A-Z][\w+/=-]{7,200}$/;

const NODES = `query($ids: [ID!]!) { nodes(ids: $ids) { __typename
  ... on UniformResourceLocatable { url }
  ... on ProjectV2 { url }
  ... on RepositoryNode { repository { nameWithOwner } }
  ... on Ref { prefix name repository { nameWithOwner } }
  ... on Label { name repository { nameWithOwner } }
  ... on BranchProtectionRule { name: pattern ruled: repository { nameWithOwner } }
} }`;

interface Target extends Partial<Record<'url' | 'prefix' | 'name', string>> {
  readonly __typename: string;
  readonly repository?: { readonly nameWithOwner: string };
  readonly ruled?: Target['repository'] | null;
}

/** `inputs` holds the variables and the strings of the document, at any depth. */
export async function describeTargets(inputs: unknown, { query }: Clients): Promise<string[]> {
  const ids = [...new Set(stringsIn(inputs).filter((text) => ID.test(text)))];
  if (ids.length === 0) return [];
  if (ids.length > MAX_IDS)
    throw new Refusal(422, `The user can be shown at most ${MAX_IDS} ids at a time. Split the mutation.`);
  const { data } = await query<{ nodes: (Target | null)[] }>(
    NODES,
    { ids },
    ({ path }) => path !== undefined,
  );
  return ids.flatMap((id, index) => {
    const target = data.nodes[index];
    return target ? `${id} is the ${describeTarget(target)}` : [];
  });
}

function describeTarget({ __typename, url, prefix, name, repository, ruled }: Target): string {
  const place = (repository ?? ruled)?.nameWithOwner;
  return joined(' ', __typename, joined('', prefix, name), url ?? (place && `of ${place}`));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
