/** Checks the whole of a change to a project before any of it is made. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { textField } from '../tools/arguments.ts';
import { fetchProject, projectField, type Project } from './fetch-project.ts';
import { settingOf, type Given, type Setting } from './fields.ts';
import { findContent, findItem, type Subject } from './find-subject.ts';

const given = z.union([z.string().max(1024), z.number(), z.array(z.string()).max(100), z.null()]);

export const changeParameters = z
  .strictObject({
    project: projectField,
    item: z.string().trim().min(1).max(100).optional().describe('Id'),
    add: z.string().trim().min(1).max(500).optional().describe('owner/repo#12'),
    draft_title: textField(256).trim().min(1).optional(),
    draft_body: textField(65_536).optional(),
    fields: z
      .looseObject({})
      .meta({ additionalProperties: true })
      .pipe(z.record(z.string(), given))
      .optional()
      .describe('{"Status":"Done"}; null clears'),
    remove: z.boolean().optional(),
  })
  .refine(
    ({ item, add, draft_title }) => [item, add, draft_title].filter(Boolean).length === 1,
    'Give exactly one of item, add and draft_title',
  )
  .refine(
    ({ draft_title, draft_body }) => draft_title ?? !draft_body,
    'Give draft_body only with draft_title',
  )
  .refine(
    ({ item, fields = {}, remove = false }) => (item ? Object.keys(fields).length > 0 !== remove : !remove),
    'Give item with either fields or remove',
  );

type Change = z.output<typeof changeParameters>;

export interface Plan {
  readonly project: Project;
  readonly subject: Subject;
  readonly settings: readonly Setting[];
}

export async function planChange(change: Change, github: GitHub): Promise<Plan> {
  const project = await fetchProject(change.project, github);
  const settings = Object.entries<Given>(change.fields ?? {}).map(([name, value]) =>
    settingOf(name, value, project.fields),
  );
  return { project, settings, subject: await subjectOf(change, project, github) };
}

async function subjectOf(change: Change, project: Project, github: GitHub): Promise<Subject> {
  const { item, add, draft_title: title = '', draft_body: body } = change;
  if (item !== undefined) return findItem(item, project, github);
  if (add !== undefined) return findContent(add, github);
  return { kind: 'draft', title, body, label: `the draft “${title}”` };
}
