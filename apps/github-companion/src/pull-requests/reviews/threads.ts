/** The threads of comments on a pull request's lines. Only GraphQL knows their ids and which are resolved. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub } from '../../api/errors.ts';
import { POST_SELECTION, postOfNode, postOfRest, type Post, type PostNode } from '../../issues/posts.ts';
import { allPages } from '../../results/all-pages.ts';
import { nodesOf, type Connection } from '../../results/paging.ts';
import { firstLine, joined } from '../../results/text.ts';
import { addressOf, ofPull, queryPull, type PullAddress } from '../address.ts';
import { shownPath } from '../diff/files.ts';

const MAX_PAGES = 10;

export interface ReviewThread {
  /** Absent without a token, as `is_resolved` is. */
  readonly id: string | undefined;
  readonly is_resolved: boolean | undefined;
  readonly is_outdated: boolean;
  readonly path: string;
  readonly line: number | undefined;
  /** The line of the diff that it is on. */
  readonly code: string;
  /** REST's id of its first comment, which a reply goes to. */
  readonly comment_id: number;
  readonly comments: readonly Post[];
  readonly total_comments: number;
}

export interface Threads {
  readonly threads: readonly ReviewThread[];
  readonly isWhole: boolean;
}

export type ThreadsNode = Connection<{
  readonly id: string;
  readonly isResolved: boolean;
  readonly isOutdated: boolean;
  readonly path: string;
  readonly line: number | null;
  readonly originalLine: number | null;
  readonly opening: Connection<{ readonly fullDatabaseId: string | null; readonly diffHunk?: string }>;
  readonly comments: Connection<PostNode>;
}>;

/** With one comment each it serves an overview, which needs no hunks: the hunk of a new file is the whole file. */
export function threadsField(comments: 1 | 100): string {
  return `reviewThreads(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
    id isResolved isOutdated path line originalLine
    opening: comments(first: 1) { nodes { fullDatabaseId ${comments > 1 ? 'diffHunk' : ''} } }
    comments(first: ${comments}) { totalCount nodes { ${POST_SELECTION} } }
  } }`;
}

/** Reads to the end, because the one that is unresolved may be the last. `known` is a first page already in hand. */
export async function queryThreads(
  address: PullAddress,
  comments: 1 | 100,
  github: Clients,
  known?: ThreadsNode,
): Promise<Threads> {
  const pageAfter = async (after: string | null): Promise<ThreadsNode> =>
    (
      await queryPull<{ reviewThreads: ThreadsNode }>(
        address,
        { pull: threadsField(comments), after },
        github,
      )
    ).pull.reviewThreads;
  let last = known ?? (await pageAfter(null));
  const nodes = nodesOf(last);
  for (let read = 1; last.pageInfo.hasNextPage && read < MAX_PAGES; read += 1) {
    last = await pageAfter(last.pageInfo.endCursor);
    nodes.push(...nodesOf(last));
  }

  const threads = nodes.map(({ id, path, isResolved, isOutdated, ...node }) => {
    const [opening] = nodesOf(node.opening);
    return {
      ...{ id, path, is_resolved: isResolved, is_outdated: isOutdated },
      line: node.line ?? node.originalLine ?? undefined,
      code: lastLine(opening?.diffHunk),
      comment_id: Number(opening?.fullDatabaseId),
      comments: nodesOf(node.comments).map(postOfNode),
      total_comments: node.comments.totalCount ?? 0,
    };
  });
  return { threads, isWhole: !last.pageInfo.hasNextPage };
}

export async function restThreads(address: PullAddress, github: Clients): Promise<Threads> {
  const pages = allPages(
    (paging) =>
      github.rest('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', {
        ...addressOf(address),
        ...paging,
      }),
    (data) => fromGitHub(data, 'length'),
  );
  const { rows, isWhole } = await ofPull(pages, address, github);
  const groups = Map.groupBy(rows, ({ id, in_reply_to_id }) => Number(in_reply_to_id ?? id));
  const threads = [...groups].flatMap(([comment_id, comments]) =>
    comments.slice(0, 1).map(({ path, line, original_line, diff_hunk }) => ({
      ...{ id: undefined, is_resolved: undefined, is_outdated: Boolean(!line && original_line) },
      ...{ path, line: line ?? original_line, code: lastLine(diff_hunk), comment_id },
      ...{ comments: comments.map(postOfRest), total_comments: comments.length },
    })),
  );
  return { threads, isWhole };
}

export function placeOf({ path, line, is_outdated }: ReviewThread): string {
  return joined(' ', joined(':', shownPath(path), line?.toString()), is_outdated && '(outdated)');
}

function lastLine(hunk = ''): string {
  return firstLine(hunk.slice(hunk.lastIndexOf('\n') + 1), 200);
}
