/** The tool that runs a GraphQL document of the model's own. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import type { GraphError } from '../api/graphql.ts';
import { renderPassage } from '../results/passage.ts';
import { joined } from '../results/text.ts';
import { integerField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { refuseIfOffLimits } from './limits.ts';
import type { Outline } from './outline.ts';
import { viewReply } from './reply-view.ts';
import { describeTargets } from './targets.ts';

const MAX_QUERY_CHARS = 200_000;

const parameters = z.strictObject({
  query: z.string().max(MAX_QUERY_CHARS),
  variables: z.preprocess(decoded, z.looseObject({}).meta({ additionalProperties: true })).optional(),
  offset: integerField(0).optional(),
});

type Args = z.output<typeof parameters>;

export const runGraphql = githubTool({
  name: 'github_graphql',
  description: 'Run one GitHub GraphQL query or mutation, for what no other tool does.',
  parameters,
  access: 'write',
  isUnbounded: true,
  advice:
    'A query counts as a read. Every connection needs `first` or `last`, up to 100; select few fields and page with `after`. A mutation cannot create a repository, commit files or merge a pull request. Any other needs the switch of its toolset, or else enableAdminMutations.',

  // A document that can never parse is never sent. Any other failure leaves the call a write.
  onlyReads: ({ query }) =>
    outline(query).then(
      ({ operations }) => operations.every((operation) => operation === 'query'),
      (error: unknown) => error instanceof Refusal,
    ),

  async intent(args, github) {
    const { mutations, document, strings } = await admitted(args, github);
    const targets = mutations.length > 0 ? await describeTargets([strings, args.variables], github) : [];
    return joined(
      '. ',
      mutations.length > 0 ? `make changes through GraphQL: ${mutations.join(', ')}` : 'run a GraphQL query',
      ...targets,
      `Document: “${document}”`,
      args.variables && `Variables: ${JSON.stringify(args.variables)}`,
    );
  },

  async run(args, github) {
    const { variables = {}, offset = 0 } = args;
    const { operations, document } = await admitted(args, github);
    const isMutation = operations.includes('mutation');
    const reply = await (isMutation ? github.mutate : github.query)<object>(
      document,
      variables,
      isOfOneField,
    );
    return viewReply(reply, { isMutation, offset }, github.settings.maxResultChars);
  },

  render: renderPassage,
});

async function outline(query: string): Promise<Outline> {
  return (await import('./outline.ts')).outlineOf(query);
}

async function admitted({ query, variables = {}, offset }: Args, { settings }: GitHub): Promise<Outline> {
  const outlined = await outline(query);
  refuseIfOffLimits(outlined, variables, settings);
  if (offset && outlined.operations.includes('mutation'))
    throw new Refusal(422, 'An offset would run the mutation again. Read the rest with a query.');
  return outlined;
}

/** A rate limit, or GitHub giving up half way, concerns the whole request and is explained as such. */
function isOfOneField({ path, message }: GraphError): boolean {
  return path !== undefined && !message.startsWith('Something went wrong');
}

/** Models often give the variables as a string of JSON. */
function decoded(given: unknown, check: z.RefinementCtx): unknown {
  if (typeof given === 'string' && given.length > MAX_QUERY_CHARS) {
    check.addIssue(`Give an object, or at most ${MAX_QUERY_CHARS} characters of JSON`);
    return z.NEVER;
  }
  try {
    return typeof given === 'string' ? JSON.parse(given) : given;
  } catch {
    return given;
  }
}
