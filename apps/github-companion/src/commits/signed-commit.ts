/** For a branch that requires signatures. GitHub signs only the commits that it builds itself, and takes no modes for those. */
import type { Clients } from '../api/clients.ts';
import { UnconfirmedWrite } from '../api/errors.ts';
import { fullName } from '../tools/arguments.ts';
import type { Head } from './branch-head.ts';
import { refused, type Change, type Push } from './push.ts';

export async function commitSigned(
  push: Push,
  parent: Head,
  changes: readonly Change[],
  { mutate }: Clients,
): Promise<string> {
  const withMode = changes.find(
    ({ executable, action, wasExecutable }) => action !== 'delete' && (executable || wasExecutable),
  );
  if (withMode)
    throw refused(
      `${push.branch} requires signed commits, and GitHub cannot sign one that keeps or changes the executable bit of ${withMode.path}. The user can commit it with git.`,
    );

  const [headline, body = ''] = push.message.split(/\r?\n(.*)/s);
  const input = {
    branch: { repositoryNameWithOwner: fullName(push), branchName: push.branch },
    expectedHeadOid: parent.sha,
    message: { headline, body: body.trim() },
    fileChanges: {
      additions: changes.flatMap(({ path, bytes }) =>
        bytes ? { path, contents: bytes.toString('base64') } : [],
      ),
      deletions: changes.filter(({ action }) => action === 'delete').map(({ path }) => ({ path })),
    },
  };
  const { data } = await mutate<{ createCommitOnBranch: { commit: { oid: string } | null } | null }>(
    'mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }',
    { input },
  );
  const commit = data.createCommitOnBranch?.commit;
  if (!commit) throw new UnconfirmedWrite();
  return commit.oid;
}
