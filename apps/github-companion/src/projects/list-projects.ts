/** The tool that lists an owner's projects. */
import { byCursor, graphPage, type Connection } from '../results/paging.ts';
import { day, firstLine, joined } from '../results/text.ts';
import { loginField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { queryOwner } from './owner.ts';

const PROJECTS = {
  declared: '$first: Int!, $after: String',
  selection: `projectsV2(first: $first, after: $after) {
    totalCount pageInfo { hasNextPage endCursor } nodes { number title closed public updatedAt }
  }`,
};

interface ProjectNode {
  readonly number: number;
  readonly title: string;
  readonly closed: boolean;
  readonly public: boolean;
  readonly updatedAt: string;
}

export const listProjects = listTool({
  name: 'github_list_projects',
  description: 'List the projects of a user or organisation.',
  fields: { owner: loginField },
  switch: 'enableProjectTools',
  needsToken: true,
  isUnbounded: true,
  advice: 'A classic token needs the scope `read:project`, or `project` to make changes.',
  subject: ({ owner }) => `projects of ${owner}`,

  async fetch({ owner }, paging, github) {
    const { per_page: first, after } = byCursor(paging);
    const { projectsV2 } = await queryOwner<{ projectsV2: Connection<ProjectNode> }>(
      PROJECTS,
      { owner, first, after },
      github,
    );
    return graphPage(projectsV2, ({ number, updatedAt, ...project }) => ({
      ...project,
      project: `${owner}/${number}`,
      updated_at: updatedAt,
    }));
  },

  line: (row) =>
    `${row.project} ${firstLine(row.title)} (${joined(', ', row.closed && 'closed', row.public && 'public', day(row.updated_at))})`,
});
