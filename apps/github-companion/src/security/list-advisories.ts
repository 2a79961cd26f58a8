/** The tool that lists a repository's advisories, or searches the global database. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { byCursor, restPage } from '../results/paging.ts';
import { joined } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { advisoryOf, renderAdvisory, repositoryOf, scopeFields } from './advisory.ts';

const ECOSYSTEMS = [
  'actions',
  'composer',
  'erlang',
  'go',
  'maven',
  'npm',
  'nuget',
  'other',
  'pip',
  'pub',
  'rubygems',
  'rust',
  'swift',
] as const;

export const listAdvisories = listTool({
  name: 'github_list_advisories',
  description: "List a repo's security advisories, or without repo the global ones.",
  fields: {
    ...scopeFields,
    affects: z.string().trim().min(1).max(200).optional().describe('package@version'),
    // The names are left to the error message, which costs tokens only when it is needed.
    ecosystem: z.string().trim().toLowerCase().pipe(z.enum(ECOSYSTEMS)).optional(),
    malware: z.boolean().optional(),
  },
  switch: 'enableSecurityTools',
  advice:
    'The global list holds the advisories that GitHub has reviewed. Malware is listed apart, so check a package both with and without `malware`.',

  subject({ affects, ecosystem, malware, ...scope }) {
    const repository = repositoryOf(scope);
    if (repository) return `security advisories of ${fullName(repository)}`;
    return joined(
      ' ',
      malware ? 'malware' : 'reviewed',
      ecosystem,
      'advisories',
      affects && `that affect ${affects}`,
    );
  },

  async fetch({ affects, ecosystem, malware, ...scope }, paging, { rest }) {
    const repository = repositoryOf(scope);
    const filters = {
      ...(affects && { affects }),
      ...(ecosystem && { ecosystem }),
      ...(malware && { type: 'malware' as const }),
    };
    if (repository && Object.keys(filters).length > 0)
      throw new Refusal(
        422,
        'Only the global database can be filtered. Leave out either repo or the filters.',
      );
    const { data, headers } = await (repository
      ? rest('GET /repos/{owner}/{repo}/security-advisories', { ...repository, ...byCursor(paging) })
      : rest('GET /advisories', { ...filters, ...byCursor(paging) }));
    return restPage(headers, data.map(advisoryOf));
  },

  line: renderAdvisory,
});
