/** Publishes a discussion or a comment with one request. */
import { once } from '../api/once.ts';
import { nodesOf, type Connection } from '../results/paging.ts';

/** Selects `Recent` of a connection. */
export const RECENT_SELECTION = 'nodes { id url body viewerDidAuthor }';

export interface Published {
  readonly id: string;
  readonly url: string;
}

export type Recent = Pick<Connection<Published & { body: string; viewerDidAuthor: boolean }>, 'nodes'>;

interface Posting {
  readonly body: string;
  send(): Promise<Published>;
  /** The newest posts of the place where it goes. */
  recent(): Promise<Recent>;
  readonly howToCheck: string;
}

/** The newest posts are read before the write too, so that an earlier one of the same text is not taken for it. */
export async function postOnce(posting: Posting): Promise<Published & { recovered: boolean }> {
  const known = new Set(nodesOf(await posting.recent()).map(({ id }) => id));
  const { made, recovered } = await once<Published>({
    ...posting,
    find: async () =>
      nodesOf(await posting.recent()).find(
        ({ id, body, viewerDidAuthor }) =>
          viewerDidAuthor && !known.has(id) && body.trim() === posting.body.trim(),
      ),
  });
  return { id: made.id, url: made.url, recovered };
}
