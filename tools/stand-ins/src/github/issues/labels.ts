/** A repository's labels, and those of one issue. */
import { openRepository } from '../access.ts';
import { invalid, Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush, type Repository } from '../world.ts';
import { openIssue } from './lookup.ts';
import type { Located } from './relations.ts';
import { labelShape, labelsShape } from './shapes.ts';
import { findLabel, issuesOf, labelsOf, plainLabel, type Label } from './state.ts';

export type GivenLabels = readonly (string | { readonly name: string })[];

export const labelRoutes: Routes = {
  'GET /repos/{owner}/{repo}/labels'(call) {
    const repository = openRepository(call, 'issues');
    return paged(call, repository, labelsOf(repository), labelShape);
  },

  'POST /repos/{owner}/{repo}/labels'(call) {
    const repository = asMaintainer(call);
    const given = call.body as Partial<Label> & Pick<Label, 'name'>;
    const label = { ...plainLabel(given.name), ...given };
    if (findLabel(repository, label.name)) throw invalid('Label', 'name', 'already_exists');
    if (!/^[\da-f]{6}$/i.test(label.color)) throw invalid('Label', 'color', 'invalid');
    labelsOf(repository).push(label);
    return { status: 201, body: labelShape(label) };
  },

  'GET /repos/{owner}/{repo}/labels/{name}': (call) => ({
    status: 200,
    body: labelShape(named(call, openRepository(call, 'issues'))),
  }),

  'PATCH /repos/{owner}/{repo}/labels/{name}'(call) {
    const repository = asMaintainer(call);
    const label = named(call, repository);
    const { new_name: name = label.name, ...others } = call.body as Partial<Label> & { new_name?: string };
    if ((findLabel(repository, name) ?? label) !== label) throw invalid('Label', 'name', 'already_exists');
    for (const issue of issuesOf(repository))
      issue.labels = issue.labels.map((each) => (each === label.name ? name : each));
    return { status: 200, body: labelShape(Object.assign(label, others, { name })) };
  },

  'DELETE /repos/{owner}/{repo}/labels/{name}'(call) {
    const repository = asMaintainer(call);
    const label = named(call, repository);
    labelsOf(repository).splice(labelsOf(repository).indexOf(label), 1);
    for (const issue of issuesOf(repository))
      issue.labels = issue.labels.filter((each) => each !== label.name);
    return { status: 204 };
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/labels': (call) =>
    relabel(call, ({ repository, issue }) =>
      labelNames(repository, [...issue.labels, ...(call.body as { labels: GivenLabels }).labels]),
    ),

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}': (call) =>
    relabel(call, ({ issue }) => {
      const kept = issue.labels.filter((name) => name.toLowerCase() !== call.parameters.name?.toLowerCase());
      if (kept.length === issue.labels.length) throw new Refused(404, 'Label does not exist');
      return kept;
    }),
};

/** A label that exists keeps its own spelling, and any other is created. */
export function labelNames(repository: Repository, labels: GivenLabels): string[] {
  const names = labels.map((label) => {
    const name = typeof label === 'string' ? label : label.name;
    const known = findLabel(repository, name);
    if (known === undefined) labelsOf(repository).push(plainLabel(name));
    return known?.name ?? name;
  });
  return [...new Set(names)];
}

function relabel(call: Call, labelsFor: (located: Located) => string[]): Reply {
  const located = openIssue(call);
  if (!canPush(located.repository, call.caller?.login))
    throw new Refused(403, 'Must have admin rights to Repository.');
  located.issue.labels = labelsFor(located);
  return { status: 200, body: labelsShape(located) };
}

function asMaintainer(call: Call): Repository {
  const repository = openRepository(call, 'issues');
  if (!canPush(repository, call.caller?.login)) throw new Refused(404, 'Not Found');
  return repository;
}

function named({ parameters: { name = '' } }: Call, repository: Repository): Label {
  const label = findLabel(repository, name);
  if (label === undefined) throw new Refused(404, 'Not Found');
  return label;
}
