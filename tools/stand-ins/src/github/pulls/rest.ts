/** Listing, reading, opening and editing pull requests. */
import { openRepository } from '../access.ts';
import { invalid, Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { commitsOf, filesOf } from './comparison.ts';
import { openPull, refused, requireAuthorOrPush } from './opening.ts';
import { fullPullShape, pullShape } from './shapes.ts';
import { addPull, pullsOf, tipOf, type Pull } from './state.ts';

export const MAX_FILES = 3000;
const MAX_FILES_AS_DIFF = 300;

interface Draft {
  readonly title?: string;
  readonly body?: string;
  readonly head: string;
  readonly head_repo?: string;
  readonly base: string;
  readonly draft?: boolean;
}

export const pullRoutes: Routes = {
  'GET /repos/{owner}/{repo}/pulls'(call) {
    const repository = openRepository(call, 'pull_requests');
    const {
      state = 'open',
      head = '',
      base,
      sort = 'created',
      direction,
    } = Object.fromEntries(call.url.searchParams);
    const pulls = pullsOf(repository)
      .filter((pull) => state === 'all' || pull.issue.state === state)
      // A head without its owner filters nothing.
      .filter((pull) => !head.includes(':') || labelOf(pull).toLowerCase() === head.toLowerCase())
      .filter((pull) => base === undefined || pull.base === base);
    if (sort === 'updated') pulls.sort((left, right) => left.issue.updatedAt - right.issue.updatedAt);
    if ((direction ?? (sort === 'created' ? 'desc' : 'asc')) === 'desc') pulls.reverse();
    return paged(call, repository, pulls, (pull) => pullShape(call, pull));
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}'(call) {
    const pull = openPull(call);
    if (!call.accept.includes('diff')) return { status: 200, body: fullPullShape(call, pull) };
    const files = filesOf(pull);
    if (files.length > MAX_FILES_AS_DIFF)
      throw new Refused(406, `Sorry, the diff exceeded the maximum number of files (${MAX_FILES_AS_DIFF}).`);
    const diff = files.map(
      ({ filename: name, previous_filename: was = name, patch = '' }) =>
        `diff --git a/${was} b/${name}\n--- a/${was}\n+++ b/${name}\n${patch}\n`,
    );
    return {
      status: 200,
      headers: { 'content-type': 'application/vnd.github.v3.diff' },
      body: Buffer.from(diff.join('')),
    };
  },

  'GET /repos/{owner}/{repo}/pulls/{pull_number}/files'(call) {
    const pull = openPull(call);
    return paged(call, pull.repository, filesOf(pull).slice(0, MAX_FILES), (file) => file);
  },

  'POST /repos/{owner}/{repo}/pulls'(call) {
    const repository = openRepository(call, 'pull_requests');
    const { title = '', body = null, base, draft = false, ...named } = call.body as Draft;
    const [head = '', owner = repository.owner] = named.head.split(':').reverse();
    const source = sourceOf(call, repository, owner, named.head_repo);
    if (title.trim() === '') throw invalid('Issue', 'title', 'missing_field');
    if (source === undefined || tipOf(source, head) === undefined)
      throw invalid('PullRequest', 'head', 'invalid');
    requireNewAndAhead({ repository, source, head, base });

    const [author, createdAt] = [call.caller?.login ?? null, call.world.now()];
    const pull = addPull(repository, { title, body, author, createdAt, head, base, source, draft });
    return { status: 201, body: fullPullShape(call, pull) };
  },

  'PATCH /repos/{owner}/{repo}/pulls/{pull_number}'(call) {
    const pull = openPull(call);
    const { base, ...edit } = call.body as { base?: string; state?: string };
    requireAuthorOrPush(call, pull);
    if (edit.state === 'open' && pull.issue.mergedAt !== null)
      throw refused('PullRequest', 'state cannot be changed. The pull request has been merged.');
    if (base !== undefined && base !== pull.base) {
      if (pull.issue.state === 'closed')
        throw refused('PullRequest', 'Cannot change the base branch of a closed pull request.');
      pull.tips = requireNewAndAhead({ ...pull, base });
      pull.base = base;
    }
    Object.assign(pull.issue, edit, { updatedAt: call.world.now() });
    return { status: 200, body: fullPullShape(call, pull) };
  },
};

function labelOf({ source, head }: Pick<Pull, 'source' | 'head'>): string {
  return `${source.owner}:${head}`;
}

function sourceOf({ world }: Call, repository: Repository, owner: string, name = ''): Repository | undefined {
  const network = [repository, ...world.repositories.filter(({ parent }) => parent === repository.fullName)];
  return network.find(
    (each) => each.owner.toLowerCase() === owner.toLowerCase() && each.fullName.endsWith(name),
  );
}

function requireNewAndAhead(wanted: Pick<Pull, 'repository' | 'source' | 'head' | 'base'>): Pull['tips'] {
  const { repository, source, head, base } = wanted;
  const tips = { head: tipOf(source, head) ?? '', base: tipOf(repository, base) ?? '' };
  if (tips.base === '') throw invalid('PullRequest', 'base', 'invalid');
  const isTwin = (pull: Pull): boolean => pull.source === source && pull.head === head && pull.base === base;
  if (pullsOf(repository).some((pull) => pull.issue.state === 'open' && isTwin(pull)))
    throw refused('PullRequest', `A pull request already exists for ${labelOf(wanted)}.`);
  if (commitsOf({ repository, tips }).length === 0)
    throw refused('PullRequest', `No commits between ${base} and ${head}`);
  return tips;
}
