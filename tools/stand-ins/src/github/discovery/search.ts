/** The four searches, with their limits. */
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { issueShape } from '../issues/shapes.ts';
import { issuesOf } from '../issues/state.ts';
import { paged } from '../paging.ts';
import type { Repository } from '../world.ts';
import { parseQuery, searchRefusal, type Candidate, type Query } from './search-query.ts';
import { repositoryShape, visibleRepositories } from './shapes.ts';
import { loadOf } from './state.ts';
import { loginsOf, profileShape } from './users.ts';

const MAX_RESULTS = 1000;
const MAX_INDEXED_BYTES = 384 * 1024;
const FRAGMENT_REACH = 200;

interface Hit extends Candidate {
  shape(): object;
}

export const searchRoutes: Routes = {
  'GET /search/repositories'(call) {
    const query = queryOf(call);
    const hits = visibleRepositories(call)
      .filter(({ parent }) => parent === undefined || query.qualifiers.includes('fork:true'))
      .map((repository) => ({
        text: `${repository.fullName} ${repository.description ?? ''}`,
        qualifiers: [
          ...scopesOf(repository),
          'fork:true',
          `language:${Object.keys(repository.seed.languages ?? {})[0]}`.toLowerCase(),
        ],
        shape: () => repositoryShape(call, repository),
      }));
    return found(call, query, hits);
  },

  'GET /search/code'(call) {
    if (call.caller === undefined) throw new Refused(401, 'Requires authentication');
    const query = queryOf(call);
    if (query.terms.length === 0) throw searchRefusal('Search text is required when searching source code.');
    return found(
      call,
      query,
      visibleRepositories(call).flatMap((repository) => filesOf(call, repository, query)),
    );
  },

  'GET /search/issues'(call) {
    const query = queryOf(call);
    if (
      call.caller?.permissions &&
      !query.qualifiers.some((each) => /^is:(?:issue|pull-request)$/.test(each))
    )
      throw new Refused(422, "Query must include 'is:issue' or 'is:pull-request'");
    const hits = visibleRepositories(call).flatMap((repository) =>
      issuesOf(repository).map((issue) => ({
        text: `${issue.title} ${issue.body ?? ''}`,
        qualifiers: [
          ...scopesOf(repository),
          ...(issue.isPullRequest ? ['is:pr', 'is:pull-request'] : ['is:issue']),
          ...[`is:${issue.state}`, `state:${issue.state}`, issue.mergedAt ? 'is:merged' : 'is:unmerged'],
          ...[`author:${issue.author}`, ...issue.labels.map((label) => `label:${label.toLowerCase()}`)],
        ],
        shape: () => ({ ...issueShape(call.world, repository, issue), body: issue.body ?? undefined }),
      })),
    );
    return found(call, query, hits);
  },

  'GET /search/users'(call) {
    const { world } = call;
    const hits = loginsOf(world).map((login) => ({
      text: `${login} ${world.seed.profiles?.[login]?.name ?? ''}`,
      qualifiers: [world.seed.organisations?.[login] ? 'type:org' : 'type:user'],
      shape: () => profileShape(world, login),
    }));
    return found(call, queryOf(call), hits);
  },
};

function queryOf(call: Call): Query {
  const { searchParams } = call.url;
  const query = parseQuery(searchParams.get('q') ?? '', searchParams.get('advanced_search') === 'true');
  const named = query.qualifiers.filter((qualifier) => qualifier.startsWith('repo:'));
  const reachable = visibleRepositories(call).flatMap(scopesOf);
  if (named.length > 0 && !query.qualifiers.some((qualifier) => reachable.includes(qualifier))) {
    throw searchRefusal(
      'The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.',
    );
  }
  return query;
}

function scopesOf({ fullName, owner }: Repository): string[] {
  return [`repo:${fullName}`, `user:${owner}`, `org:${owner}`].map((scope) => scope.toLowerCase());
}

function filesOf(call: Call, repository: Repository, { terms: [term = ''] }: Query): Hit[] {
  const { git, defaultBranch, parent } = repository;
  return [...(parent === undefined ? git.files(defaultBranch) : [])].flatMap(([path, { sha }]) => {
    const bytes = git.objects.blob(sha);
    if (bytes === undefined || bytes.length >= MAX_INDEXED_BYTES) return [];
    const text = bytes.toString();
    const at = text.toLowerCase().indexOf(term);
    const fragment = text.slice(Math.max(0, at - FRAGMENT_REACH), at + term.length + FRAGMENT_REACH);
    const text_matches = [
      { property: 'content', fragment, matches: [{ text: text.slice(at, at + term.length) }] },
    ];
    return {
      text,
      qualifiers: [
        ...scopesOf(repository),
        `path:${path.split('/')[0]}`,
        `extension:${path.split('.').at(-1)}`,
      ],
      shape: () => ({
        path,
        sha,
        repository: repositoryShape(call, repository),
        ...(call.accept.includes('text-match') && { text_matches }),
      }),
    };
  });
}

function found(call: Call, query: Query, candidates: readonly Hit[]): Reply {
  const { searchParams } = call.url;
  const skipped = (Number(searchParams.get('page') ?? 1) - 1) * Number(searchParams.get('per_page') ?? 30);
  if (skipped >= MAX_RESULTS) throw new Refused(422, 'Only the first 1000 search results are available');
  const hits = candidates.filter((candidate) => query.matches(candidate));
  const page = paged(call, undefined, hits.slice(0, MAX_RESULTS), (hit) => hit.shape());
  return {
    ...page,
    body: { total_count: hits.length, incomplete_results: loadOf(call.world).isSlow, items: page.body },
  };
}
