/** GitHub's GraphQL API over our transport. It reports most failures inside a reply of status 200. */
import { GraphqlResponseError, withCustomRequest } from '@octokit/graphql';
import { NotGitHub, Refusal, UnconfirmedWrite } from './errors.ts';
import { explain } from './explain.ts';
import { restOver } from './rest.ts';
import type { Line } from './transport.ts';

export interface GraphError {
  readonly type?: string;
  readonly message: string;
  readonly path?: readonly (string | number)[];
}

export interface GraphReply<Data> {
  readonly data: Data;
  /** Those that `tolerate` let pass. Their part of `data` is null. */
  readonly errors: readonly GraphError[];
}

/** A document that starts at `repository` selects its `nameWithOwner`, because GraphQL follows a rename in silence. */
export type Graph = <Data>(
  document: string,
  variables: Readonly<Record<string, unknown>>,
  tolerate?: (error: GraphError) => boolean,
  headers?: Readonly<Record<string, string>>,
) => Promise<GraphReply<Data>>;

const STATUSES: Readonly<Record<string, number>> = {
  NOT_FOUND: 404,
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPES: 403,
  RATE_LIMITED: 429,
  RATE_LIMIT: 429,
};

export function graphOver(line: Line, kind: 'query' | 'mutation'): Graph {
  return async <Data>(...[document, variables, tolerate = () => false, headers = {}]: Parameters<Graph>) => {
    // Octokit takes variables such as `url` and `baseUrl` for options of its own, so it is given the finished body.
    const send = withCustomRequest(
      restOver(line, kind === 'query').defaults({ headers, data: { query: document, variables } }),
    );
    const reply = await send<Data | undefined>(document).then(
      (data) => ({ data, errors: [] }),
      (error: unknown) => {
        if (!(error instanceof GraphqlResponseError)) throw error;
        const errors: readonly GraphError[] = error.errors ?? [];
        const fatal = errors.filter((each) => !error.data || !tolerate(each));
        if (fatal.length > 0) throw refusalOf(fatal, error.headers, kind, line);
        return { data: error.data as Data, errors };
      },
    );
    const { data, errors } = reply;
    if (data === undefined || data === null)
      throw kind === 'query' ? new NotGitHub() : new UnconfirmedWrite();

    const { repository } = data as { repository?: { nameWithOwner?: string } | null };
    if (repository) line.allowlist.require(repository.nameWithOwner ?? 'That repository');
    return { data, errors };
  };
}

function refusalOf(
  errors: readonly GraphError[],
  given: object,
  kind: 'query' | 'mutation',
  { token }: Line,
): Error {
  const message = [...new Set(errors.map((error) => error.message))].join(' ');
  // This is how GitHub says that it gave up half way.
  if (/^Something went wrong/.test(message)) {
    return kind === 'query' ? new Refusal(502, `${message} Ask for less at a time.`) : new UnconfirmedWrite();
  }
  const isLimited = /secondary rate limit/i.test(message);
  const status = isLimited ? 429 : (errors.map(({ type = '' }) => STATUSES[type]).find(Boolean) ?? 422);
  return explain({ status, headers: new Headers(given), body: { message } }, token);
}
