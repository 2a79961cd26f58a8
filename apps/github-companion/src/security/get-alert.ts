/** The tool that reads one security alert. */
import * as z from 'zod';
import { renderPassage, viewPassage } from '../results/passage.ts';
import { joined, lines } from '../results/text.ts';
import { fullName, integerField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { renderAlert } from './alert.ts';
import { explainRefusal, kindField, SCANNERS } from './scanners.ts';

export const getAlert = githubTool({
  name: 'github_get_alert',
  description: 'Read an alert and how to fix it.',
  parameters: z.strictObject({
    ...repositoryFields,
    kind: kindField,
    number: integerField(1),
    offset: integerField(0).optional(),
  }),
  access: 'read',
  switch: 'enableSecurityTools',
  needsToken: true,
  intent: (args) => `read ${SCANNERS[args.kind].name} alert ${args.number} of ${fullName(args)}.`,

  async run({ kind, number, offset = 0, ...repository }, github) {
    const scanner = SCANNERS[kind];
    const { alert, details } = await scanner
      .read(repository, number, github)
      .catch((error: unknown) => explainRefusal(error, scanner, repository));
    const heading = joined(
      ', ',
      `Alert ${number} of ${scanner.name} in ${fullName(repository)}`,
      alert.state,
      kind === 'secret' && "the secret's value is withheld",
    );
    const text = lines(renderAlert(alert), details);
    return { ...alert, ...viewPassage(heading, text, offset, github.settings.maxResultChars) };
  },

  render: renderPassage,
});
