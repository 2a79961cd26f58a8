/** The tool that lists a repository's workflows. */
import { fromGitHub } from '../../api/errors.ts';
import { restPage } from '../../results/paging.ts';
import { firstLine, joined } from '../../results/text.ts';
import { fullName, repositoryFields } from '../../tools/arguments.ts';
import { listTool } from '../../tools/list-tool.ts';
import { fileOf } from './workflow.ts';

export const listWorkflows = listTool({
  name: 'github_list_workflows',
  description: 'List Actions workflows.',
  fields: repositoryFields,
  switch: 'enableActionsTools',
  subject: (args) => `workflows of ${fullName(args)}`,

  async fetch(repository, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/actions/workflows', {
      ...repository,
      ...paging,
    });
    const rows = fromGitHub(data, 'workflows').workflows.map((workflow) => ({
      file: fileOf(workflow),
      name: firstLine(workflow.name),
      state: workflow.state,
    }));
    return { ...restPage(headers, rows), total: data.total_count };
  },

  line: ({ file, name, state }) => joined(' ', `${file}: ${name}`, state !== 'active' && `(${state})`),
});
