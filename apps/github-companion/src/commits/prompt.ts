/** A planned commit in words, for the person who approves it. Every path that changes is named, and all that the model wrote is shown. */
import { describeText } from '../approval/wording.ts';
import { counted, joined, listed } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import type { Plan } from './plan.ts';
import type { Change, Push, Skipped } from './push.ts';
import { describeSkipped } from './report.ts';

const MAX_SKIPPED = 20;
const LABELS: readonly (readonly [Change['action'], string])[] = [
  ['delete', 'Delete'],
  ['replace', 'Replace'],
  ['edit', 'Edit'],
  ['chmod', 'Change the mode of'],
  ['add', 'Add'],
];

export function describePlan(
  push: Push,
  { base, changes }: Plan,
  skipped: readonly Skipped[],
  warnings: readonly string[],
): string {
  const place = `branch ${push.branch} of ${fullName(push)}`;
  const asked = push.files.map(({ path }) => path || '/');
  const changed = new Set(changes.map(({ path }) => path));
  return joined(
    '. ',
    `commit ${counted(changes.length, 'file')} to ${place}${base ? '' : ', which is empty'}`,
    changes.length === 0 && listed('Already as asked', asked),
    ...LABELS.map(([action, label]) =>
      listed(label, changes.filter((change) => change.action === action).map(describeChange)),
    ),
    describeSkipped(skipped.slice(0, MAX_SKIPPED), skipped.length),
    ...warnings.map((warning) => warning.replace(/\.$/, '')),
    `Message: “${push.message}”`,
    ...push.files.filter(({ path }) => changed.has(path)).map((file) => describeText(file.path, file)),
  );
}

function describeChange({ path, from, bytes, oldSize, executable, wasExecutable }: Change): string {
  const sizes = [oldSize, bytes?.length].filter((size) => size !== undefined);
  const facts = joined(
    ', ',
    sizes.length > 0 && `${sizes.join(' → ')} B`,
    executable !== wasExecutable && (executable ? 'executable' : 'no longer executable'),
    from !== undefined && (from === path ? 'from the workspace' : `from the workspace's ${from}`),
  );
  return facts ? `${path} (${facts})` : path;
}
