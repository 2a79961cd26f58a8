/** Finds a project by its address, with its fields and their options. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import type { Field, Option } from './fields.ts';
import { queryOwner } from './owner.ts';

const ADDRESS =
  /^(?:(?<site>.*\/)(?:orgs|users)\/|@)?(?<owner>[\w.-]+)(?:\/projects)?[/#](?<number>\d{1,9})(?:[/?#].*)?$/;

export const projectField = z
  .string()
  .trim()
  .max(500)
  .regex(ADDRESS, 'Give "owner/number" or the URL of the project')
  .describe('owner/number or URL');

export interface Project {
  readonly id: string;
  /** As `owner/number`. */
  readonly name: string;
  readonly title: string;
  readonly isPublic: boolean;
  readonly fields: readonly Field[];
}

interface FieldNode extends Omit<Field, 'options'> {
  readonly options?: readonly Option[];
  readonly multiSelectOptions?: readonly Option[];
  readonly configuration?: Readonly<Record<'iterations' | 'completedIterations', readonly Option[]>>;
}

interface ProjectNode extends Pick<Project, 'id' | 'title' | 'isPublic'> {
  readonly fields: Pick<Connection<FieldNode>, 'nodes'>;
}

export async function fetchProject(address: string, github: GitHub): Promise<Project> {
  const { site, owner = '', number = '' } = ADDRESS.exec(address)?.groups ?? {};
  const url = site === undefined ? null : (URL.parse(site) ?? URL.parse(`https://${site}`));
  if (url && !github.site.isOwn(url))
    throw new Refusal(422, `That address is on ${url.host}, and these tools reach ${github.site.name}.`);

  const read = async (extra: string): Promise<Project> => {
    const { projectV2 } = await queryOwner<{ projectV2: ProjectNode }>(
      { declared: '$number: Int!', selection: selectionWith(extra) },
      { owner, number: Number(number) },
      github,
    );
    return { ...projectV2, name: `${owner}/${number}`, fields: nodesOf(projectV2.fields).map(fieldOf) };
  };
  const project = await read('');
  return hasMultiSelect(project)
    ? read('... on ProjectV2MultiSelectField { multiSelectOptions { id name } }')
    : project;
}

/** A server that has no such fields refuses a document that names their types. */
export function hasMultiSelect({ fields }: Project): boolean {
  return fields.some(({ dataType }) => dataType === 'MULTI_SELECT');
}

function selectionWith(extra: string): string {
  return `projectV2(number: $number) { id title isPublic: public fields(first: 100) { nodes {
    ... on ProjectV2FieldCommon { id name dataType }
    ... on ProjectV2SingleSelectField { options { id name } }
    ... on ProjectV2IterationField { configuration { iterations { id name: title } completedIterations { id name: title } } }
    ${extra}
  } } }`;
}

function fieldOf({ id, name, dataType, options, multiSelectOptions, configuration }: FieldNode): Field {
  const iterations = configuration && [...configuration.iterations, ...configuration.completedIterations];
  return { id, name, dataType, options: options ?? multiSelectOptions ?? iterations ?? [] };
}
