/** Puts one commit on a branch. Each way of doing so fails if the branch has moved, so no other commit is ever lost. */
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once } from '../api/once.ts';
import { readCommit, readHead, type Head } from './branch-head.ts';
import { writeObjects } from './git-objects.ts';
import type { Change, Push } from './push.ts';
import { commitSigned } from './signed-commit.ts';

/** How far back a commit is looked for, when others may have followed it. */
const MAX_LOOKBACK = 5;

export interface Landed {
  /** The commit's SHA. */
  readonly made: string;
  readonly recovered: boolean;
}

/** `moved` says that someone else was first, and nothing was changed. */
export async function advance(
  push: Push,
  parent: Head,
  changes: readonly Change[],
  github: Clients,
): Promise<Landed | 'moved'> {
  const { owner, repo, branch } = push;
  const next = await writeObjects(push, parent, changes, github);
  const moveRef = async (): Promise<string> => {
    const { data } = await github.rest('PATCH /repos/{owner}/{repo}/git/refs/{ref}', {
      owner,
      repo,
      ref: `heads/${branch}`,
      sha: next.sha,
      force: false,
    });
    return confirmed(data, 'object').object.sha;
  };
  const settle = (send: () => Promise<string>): Promise<Landed> =>
    once({
      send,
      async find() {
        const head = await readHead(push, github);
        // Of two requests that both expect this head, only one can succeed.
        return head?.sha === parent.sha
          ? send()
          : head && findChild(push, head.sha, parent.sha, next.tree, github);
      },
      howToCheck: howToCheckCommit(push, parent),
    });

  try {
    return await settle(moveRef).catch((error: unknown) => {
      if (!says(error, /(?:verified|valid) signatures/i) || says(error, /pull request/i)) throw error;
      return settle(() => commitSigned(push, parent, changes, github));
    });
  } catch (error) {
    if (says(error, /not a fast.forward|expected branch to point to|is at \w+ but expected/i)) return 'moved';
    // A race that is lost narrowly has other wordings, such as "Reference cannot be updated".
    if (hasStatus(error, 422) || hasStatus(error, 409)) {
      const head = await readHead(push, github);
      if (head && head.sha !== parent.sha) return 'moved';
    }
    throw error;
  }
}

export function howToCheckCommit({ branch }: Push, parent: Head): string {
  return `List the commits of ${branch}, or repeat the change with github_push_files and expected_head=${parent.sha}, which cannot commit twice.`;
}

function says(error: unknown, words: RegExp): boolean {
  return error instanceof Refusal && words.test(error.message);
}

/** A signed commit's SHA is not known beforehand, so a commit is told by its parent and its tree. */
async function findChild(
  push: Push,
  head: string,
  parent: string,
  tree: string,
  github: Clients,
): Promise<string | undefined> {
  let sha: string | undefined = head;
  for (let step = 0; sha !== undefined && step < MAX_LOOKBACK; step += 1) {
    const commit = await readCommit(push, sha, github);
    if (commit.parents[0]?.sha === parent) return commit.tree.sha === tree ? sha : undefined;
    sha = commit.parents[0]?.sha;
  }
  return undefined;
}
