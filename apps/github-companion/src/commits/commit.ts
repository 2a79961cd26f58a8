/** Carries out a push, and plans it again when the branch moves under it. Loaded on first use. */
import { guardCost } from '../actions/cost-guard.ts';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { rememberShown, requireAsShown, type Premises } from '../approval/as-shown.ts';
import { advance, type Landed } from './advance.ts';
import { halfDone, withFix } from './failures.ts';
import { commitFirst, firstFileOf } from './first-commit.ts';
import { commitLoneEdit } from './lone-edit.ts';
import { patchesOf } from './patches.ts';
import { planCommit, type Plan } from './plan.ts';
import { describePlan } from './prompt.ts';
import { refused, type Push, type Wish } from './push.ts';
import { reportOf, type Report } from './report.ts';
import { gatherWishes, type Wishes } from './wishes.ts';

const MAX_ATTEMPTS = 3;

interface Done {
  readonly plan: Plan;
  readonly commits: readonly Landed[];
}

export async function previewPush(push: Push, github: GitHub): Promise<string> {
  const { skipped, plan, warnings } = await prepare(push, github);
  rememberShown(push, premisesOf(plan), github);
  return describePlan(push, plan, skipped, warnings);
}

export async function runPush(push: Push, github: GitHub): Promise<Report> {
  const { wishes, skipped, plan: first, warnings } = await prepare(push, github);
  requireAsShown(push, premisesOf(first), github);
  const { plan, commits } = await carryOut(push, wishes, first, github).catch((error: unknown) => {
    throw withFix(error, push, wishes);
  });
  const outcome = { push, commits, head: plan.base?.head.sha, changes: plan.changes, skipped, warnings };
  return reportOf({ ...outcome, patches: await patchesOf(plan.changes) }, github);
}

/** An edit or a mode applies to whatever the file holds by then. All else would undo a change that nobody has seen. */
function premisesOf({ changes }: Plan): Premises {
  return {
    'A file in the workspace or on the branch': changes.map(({ path, action, executable, sha, oldSha }) => [
      ...[path, action, executable],
      action === 'edit' || action === 'chmod' ? [] : [oldSha, sha],
    ]),
  };
}

async function prepare(push: Push, github: GitHub): Promise<Wishes & { plan: Plan; warnings: string[] }> {
  const gathered = await gatherWishes(push, github);
  const [unguarded, plan] = await Promise.all([
    guardCost(push, github),
    planCommit(push, gathered.wishes, github),
  ]);
  return { ...gathered, plan, warnings: [...(unguarded === undefined ? [] : [unguarded]), ...plan.warnings] };
}

async function carryOut(push: Push, wishes: readonly Wish[], first: Plan, github: GitHub): Promise<Done> {
  let plan = first;
  for (let attempt = 1; plan.changes.length > 0; attempt += 1) {
    if (plan.base === undefined) return startRepository(push, wishes, plan, github);
    const { head } = plan.base;
    const landed =
      (await commitLoneEdit(push, head, plan.changes, github)) ??
      (await advance(push, head, plan.changes, github));
    if (landed !== 'moved') return { plan, commits: [landed] };
    if (attempt === MAX_ATTEMPTS) throw refused(`${push.branch} keeps moving. Try again in a moment.`, 409);
    plan = await planCommit(push, wishes, github);
    await keepOthersWork(first, plan);
  }
  return { plan, commits: [] };
}

/** An edit meets the new text. A whole file or a deletion would undo a commit that the caller has not seen. */
async function keepOthersWork(first: Plan, { base, changes }: Plan): Promise<void> {
  for (const { path } of changes.filter(({ action }) => action !== 'edit' && action !== 'chmod')) {
    const [before, now] = [await first.base?.tree.entry(path), await base?.tree.entry(path)];
    if (before?.sha !== now?.sha)
      throw refused(`Someone else changed ${path} just now. Read it again first.`, 409);
  }
}

async function startRepository(
  push: Push,
  wishes: readonly Wish[],
  plan: Plan,
  github: GitHub,
): Promise<Done> {
  const file = firstFileOf(plan.changes);
  if (file === undefined) return { plan, commits: [] };
  const started = await commitFirst(push, file, github);
  try {
    const rest = await planCommit(push, wishes, github);
    if (rest.base === undefined) throw new Refusal(409, 'GitHub is still setting the repository up.');
    return { plan, commits: [started, ...(await carryOut(push, wishes, rest, github)).commits] };
  } catch (error) {
    throw halfDone(withFix(error, push, wishes), file.path, started.made);
  }
}
