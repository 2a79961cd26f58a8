/** The tool that reads a project's fields and items. */
import * as z from 'zod';
import { fromGitHub } from '../api/errors.ts';
import { byCursor, graphPage, type Connection } from '../results/paging.ts';
import { clipped, joined, lines, untrusted } from '../results/text.ts';
import { listTool } from '../tools/list-tool.ts';
import { fetchProject, hasMultiSelect, projectField, type Project } from './fetch-project.ts';
import { renderFields } from './fields.ts';
import { itemOf, itemSelection, renderItem, type ItemNode } from './items.ts';

const FIELDS_SHARE = 1 / 5;

export const getProject = listTool({
  name: 'github_get_project',
  description: "Read a project's fields and items.",
  fields: {
    project: projectField,
    filter: z.string().trim().max(256).optional().describe('As on the board: status:Todo'),
  },
  switch: 'enableProjectTools',
  needsToken: true,
  isUnbounded: true,
  advice:
    'Archived items are left out. The first word of a line is the id that `github_update_project` takes.',
  subject: ({ project, filter }) =>
    joined(' ', `items of project ${clipped(project, 100)}`, filter && 'that match the filter'),

  async fetch({ project: address, filter }, paging, github) {
    const { per_page: first, after } = byCursor(paging);
    const project = await fetchProject(address, github);
    const { data } = await github.query<{ node: { items: Connection<ItemNode> } }>(
      documentFor(project, Boolean(filter)),
      { id: project.id, first, after, ...(filter && { filter }) },
      // One item of a repository that the token cannot see must not hide the others.
      ({ path = [] }) => path.includes('content') || path.includes('fieldValues'),
    );
    const about = lines(`Title: ${project.title}`, ...renderFields(project.fields));
    const room = Math.floor(github.settings.maxResultChars * FIELDS_SHARE);
    const note = lines(
      `The project is ${project.isPublic ? 'public' : 'private'}. Its title and fields${about.length > room ? ', cut short' : ''}:`,
      untrusted(clipped(about, room)),
    );
    return {
      ...graphPage(fromGitHub(data, 'node').node.items, itemOf),
      notes: [after === undefined && note],
    };
  },

  line: renderItem,
});

/** An older Enterprise Server knows no `query`, so it is named only when there is a filter. */
function documentFor(project: Project, isFiltered: boolean): string {
  const [declared, passed] = isFiltered ? [', $filter: String', ', query: $filter'] : ['', ''];
  return `query($id: ID!, $first: Int!, $after: String${declared}) { node(id: $id) { ... on ProjectV2 {
    items(first: $first, after: $after${passed}) {
      totalCount pageInfo { hasNextPage endCursor } nodes { ${itemSelection(hasMultiSelect(project))} }
    }
  } } }`;
}
