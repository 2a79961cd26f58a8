/** The tool that adds an item to a project, sets its fields, or removes it. */
import { safeMessage } from '@dsh-tack/credentials';
import type { GitHub } from '../api/connector.ts';
import { cited } from '../approval/wording.ts';
import { clipped, joined, lines, listed } from '../results/text.ts';
import { githubTool } from '../tools/tool.ts';
import { ensureItem, removeItem, setField } from './item-writes.ts';
import { changeParameters, planChange, type Plan } from './plan-change.ts';

const MAX_LINE_CHARS = 500;

interface FieldsSet {
  readonly set: readonly string[];
  /** The field that failed, why, and those that were not tried after it. */
  readonly failure?: { readonly field: string; readonly reason: string; readonly untried: readonly string[] };
}

interface Outcome extends FieldsSet {
  readonly item: string;
  readonly action: 'Added' | 'Changed' | 'Removed';
}

export const updateProject = githubTool({
  name: 'github_update_project',
  description:
    "Add an issue, pull request or draft to a project, set an item's fields by name, or remove it.",
  parameters: changeParameters,
  access: 'write',
  switch: 'enableProjectTools',
  isUnbounded: true,
  advice:
    '`add` of an issue that is in the project already only sets its fields. Options and iterations go by name, several as a list; a date is YYYY-MM-DD.',

  async intent(change, github) {
    const { project, subject, settings } = await planChange(change, github);
    const place = `in the ${project.isPublic ? 'public' : 'private'} project ${project.name} (${cited(project.title, 120)})`;
    if (subject.kind === 'item' && change.remove)
      return `${place}, remove ${subject.label} and its field values${subject.isDraft ? ', which deletes the draft for good' : ''}.`;
    return joined(
      '. ',
      `${place}, ${subject.kind === 'item' ? 'change' : 'add'} ${subject.label}`,
      ...settings.map(({ field, value, shown }) =>
        value ? `Set ${field.name} to “${shown}”` : `Clear ${field.name}`,
      ),
      change.draft_body && `Text: “${change.draft_body}”`,
    );
  },

  async run(change, github): Promise<Outcome> {
    const plan = await planChange(change, github);
    const item = await ensureItem(plan.project.id, plan.subject, github);
    if (change.remove) {
      await removeItem(plan.project.id, item, github);
      return { item, action: 'Removed', set: [] };
    }
    return {
      item,
      action: plan.subject.kind === 'item' ? 'Changed' : 'Added',
      ...(await setFields(item, plan, github)),
    };
  },

  render: ({ item, action, set, failure }) =>
    lines(
      ...[
        `${action} item ${item}${failure ? ', but not all of its fields were set' : ''}`,
        listed('Set', set),
        failure && `Warning: ${failure.field}: ${failure.reason}`,
        listed('Not tried', failure?.untried),
      ].map((line) => line && clipped(line, MAX_LINE_CHARS)),
    ),
});

/** A failure is thrown only while nothing has changed. After that, it is told beside what did. */
async function setFields(
  item: string,
  { project, subject, settings }: Plan,
  github: GitHub,
): Promise<FieldsSet> {
  const names = settings.map(({ field }) => field.name);
  for (const [index, setting] of settings.entries()) {
    try {
      await setField(project.id, item, setting, github);
    } catch (error) {
      if (index === 0 && subject.kind === 'item') throw error;
      const failure = {
        field: setting.field.name,
        reason: safeMessage(error),
        untried: names.slice(index + 1),
      };
      return { set: names.slice(0, index), failure };
    }
  }
  return { set: names };
}
