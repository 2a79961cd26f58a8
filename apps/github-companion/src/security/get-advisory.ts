/** The tool that reads one security advisory. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal, unlessMissing } from '../api/errors.ts';
import { renderPassage, viewPassage } from '../results/passage.ts';
import { joined, lines } from '../results/text.ts';
import { fullName, integerField, type Repository } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { advisoryOf, renderAdvisory, repositoryOf, scopeFields, type Found } from './advisory.ts';

const ID = /(GHSA|CVE)(-\w{4}-\w{4}-\w{4}|-\d{4}-\d{4,12})\b/i;

/** Also takes a URL. GitHub spells the prefix in capitals and the rest in lower case. */
const idField = z
  .string()
  .regex(ID, 'Give a GHSA or CVE id')
  .overwrite((given) => {
    const [, prefix = '', rest = ''] = ID.exec(given) ?? [];
    return prefix.toUpperCase() + rest.toLowerCase();
  });

export const getAdvisory = githubTool({
  name: 'github_get_advisory',
  description: 'Read an advisory by GHSA or CVE id. Give repo for an unpublished one.',
  parameters: z.strictObject({ id: idField, ...scopeFields, offset: integerField(0).optional() }),
  access: 'read',
  switch: 'enableSecurityTools',

  intent({ id, ...scope }) {
    const repository = repositoryOf(scope);
    return `${joined(' of ', `read advisory ${id}`, repository && fullName(repository))}.`;
  },

  async run({ id, offset = 0, ...scope }, github) {
    const found = fromGitHub(await find(id, repositoryOf(scope), github), 'ghsa_id');
    const advisory = advisoryOf(found);
    const text = lines(renderAdvisory({ ...advisory, affects: [] }), ...advisory.affects, found.description);
    const heading = `Advisory ${advisory.ghsa_id}, ${advisory.state}`;
    return { ...advisory, ...viewPassage(heading, text, offset, github.settings.maxResultChars) };
  },

  render: renderPassage,
});

async function find(id: string, repository: Repository | undefined, { rest }: GitHub): Promise<Found> {
  if (id.startsWith('CVE')) {
    // A search covers one type, and most CVEs are never reviewed.
    for (const type of ['reviewed', 'unreviewed', 'malware'] as const) {
      const [found] = (await rest('GET /advisories', { cve_id: id, type })).data;
      if (found) return found;
    }
  } else {
    const reply = await (repository
      ? rest('GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}', { ...repository, ghsa_id: id })
      : unlessMissing(rest('GET /advisories/{ghsa_id}', { ghsa_id: id })));
    if (reply) return reply.data;
  }
  throw new Refusal(
    404,
    `The global database has no advisory ${id}. A repository's own takes repo and its GHSA id.`,
  );
}
