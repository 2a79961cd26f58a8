/** The tool that lists the members of an organisation or of one of its teams. */
import * as z from 'zod';
import { hasStatus, Refusal } from '../api/errors.ts';
import { restPage } from '../results/paging.ts';
import { listTool } from '../tools/list-tool.ts';

export const listMembers = listTool({
  name: 'github_list_members',
  description: 'List the members of "org" or "org/team".',
  fields: {
    of: z
      .string()
      .trim()
      .overwrite((name) => name.replace(/^@/, ''))
      .regex(/^[\w-]{1,100}(?:\/[\w-]{1,255})?$/, 'Give "org", or "org/team" as github_list_groups shows it'),
  },
  switch: 'enablePeopleTools',
  isUnbounded: true,
  subject: ({ of }) => `members of ${of}`,

  async fetch({ of }, paging, { rest }) {
    const [org = '', team_slug] = of.split('/');
    const { data, headers } = await (
      team_slug === undefined
        ? rest('GET /orgs/{org}/members', { org, ...paging })
        : rest('GET /orgs/{org}/teams/{team_slug}/members', { org, team_slug, ...paging })
    ).catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
      throw new Refusal(
        404,
        `No organisation or team ${of} is visible. Check the spelling; a team shows only to a member of its organisation whose token may read members.`,
      );
    });
    return {
      ...restPage(
        headers,
        data.map(({ login }) => ({ login })),
      ),
      notes: [team_slug === undefined && 'Private memberships show only to other members.'],
    };
  },
  line: ({ login }) => login,
});
