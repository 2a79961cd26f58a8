/** The tool that lists the user's organisations or teams, or the teams of an organisation. */
import * as z from 'zod';
import { restPage, type Page } from '../results/paging.ts';
import { firstLine, joined } from '../results/text.ts';
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';

interface Group {
  readonly org: string;
  readonly team?: string;
  readonly description: string | null;
}

const FINE_GRAINED = {
  orgs: 'GitHub shows a fine-grained token no organisations here, so this proves nothing. A classic token with read:org sees them.',
  teams: 'A fine-grained token sees only the teams of its own organisation.',
};

export const listGroups = listTool({
  name: 'github_list_groups',
  description: "List your GitHub orgs or teams, or an org's teams.",
  fields: { kind: z.enum(['orgs', 'teams']), org: loginField.optional() },
  switch: 'enablePeopleTools',
  needsToken: true,
  isUnbounded: true,
  subject({ kind, org }) {
    if (kind === 'orgs') return 'your organisations';
    return org === undefined ? 'your teams' : `teams of ${org}`;
  },

  async fetch({ kind, org }, paging, { rest, token }): Promise<Page<Group>> {
    const notes = [token?.kind === 'fine-grained' && FINE_GRAINED[kind]];
    if (kind === 'orgs') {
      const { data, headers } = await rest('GET /user/orgs', { ...paging });
      return {
        ...restPage(
          headers,
          data.map(({ login, description }) => ({ org: login, description })),
        ),
        notes,
      };
    }
    if (org !== undefined) {
      const { data, headers } = await rest('GET /orgs/{org}/teams', { org, ...paging });
      return restPage(
        headers,
        data.map(({ slug, description }) => ({ org, team: slug, description })),
      );
    }
    const { data, headers } = await rest('GET /user/teams', { ...paging });
    const rows = data.map(({ organization, slug, description }) => ({
      org: organization.login,
      team: slug,
      description,
    }));
    return { ...restPage(headers, rows), notes };
  },
  line: ({ org, team, description }) => joined(': ', joined('/', org, team), firstLine(description)),
});
