/** The tool that lists a repository's security alerts of one kind. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { joined } from '../results/text.ts';
import { fullName, refField, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { renderAlert } from './alert.ts';
import { explainRefusal, kindField, SCANNERS } from './scanners.ts';

export const listAlerts = listTool({
  name: 'github_list_alerts',
  description: 'List security or code quality alerts, newest first.',
  fields: {
    ...repositoryFields,
    kind: kindField,
    closed: z.boolean().optional(),
    ref: refField.optional(),
  },
  switch: 'enableSecurityTools',
  needsToken: true,
  advice:
    'Only `code` takes a `ref`, such as a branch or `refs/pull/12/merge`. The order is not by severity, so read to the end before you judge. The value of a leaked secret is withheld: do not open the file to see it.',

  subject: ({ kind, closed, ref, ...repository }) =>
    joined(
      ' ',
      closed ? 'closed' : 'open',
      `${SCANNERS[kind].name} alerts of ${fullName(repository)}`,
      ref && `at ${ref}`,
    ),

  async fetch({ kind, closed, ref, ...repository }, paging, github) {
    if (ref !== undefined && kind !== 'code')
      throw new Refusal(422, 'Only code scanning goes by ref. Leave it out.');
    return SCANNERS[kind]
      .list(repository, { state: closed ? 'closed' : 'open', ref }, paging, github)
      .catch((error: unknown) => explainRefusal(error, SCANNERS[kind], repository));
  },

  line: renderAlert,
});
