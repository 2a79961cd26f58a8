/** A tool that lists things: one line for each, within the budget, and never looking complete when it is not. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { listPage, renderListing, type Listing } from '../results/listing.ts';
import { pageFields, type Page, type Paging } from '../results/paging.ts';
import { githubTool, type GitHubTool } from './tool.ts';

type ArgsOf<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

export interface ListTool<Fields extends z.ZodRawShape, Row extends object> extends Pick<
  GitHubTool,
  'name' | 'description' | 'switch' | 'needsToken' | 'isUnbounded' | 'advice'
> {
  /** `page` and `per_page` are added. */
  readonly fields: Fields;
  /** Such as "open issues of acme/site". It heads the result, and follows "list" in an approval prompt. */
  subject(args: ArgsOf<Fields>): string;
  fetch(args: ArgsOf<Fields>, paging: Paging, github: GitHub): Promise<Page<Row>>;
  readonly line: (row: Row) => string;
}

export function listTool<Fields extends z.ZodRawShape, Row extends object>(
  list: ListTool<Fields, Row>,
): GitHubTool {
  const parameters = z.strictObject({ ...list.fields, ...pageFields }) as z.ZodType<
    ArgsOf<Fields> & ArgsOf<typeof pageFields>
  >;
  return githubTool({
    ...list,
    parameters,
    access: 'read',
    intent: (args) => `list ${list.subject(args)}.`,
    run({ page, per_page, ...rest }, github): Promise<Listing<Row>> {
      const args = rest as ArgsOf<Fields>;
      const fetch = (paging: Paging): Promise<Page<Row>> => list.fetch(args, paging, github);
      return listPage(
        { subject: list.subject(args), page, per_page, fetch, line: list.line },
        github.settings,
      );
    },
    render: (listing) => renderListing(listing, list.line),
  });
}
