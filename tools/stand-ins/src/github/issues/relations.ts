/** How issues point at each other, across repositories too. */
import { canSee } from '../access.ts';
import type { Call } from '../exchange.ts';
import type { Repository, World } from '../world.ts';
import { issuesOf, type Issue, type Reference } from './state.ts';

export interface Located {
  readonly repository: Repository;
  readonly issue: Issue;
}

export function everyIssue({ repositories }: World): Located[] {
  return repositories.flatMap((repository) => issuesOf(repository).map((issue) => ({ repository, issue })));
}

export function referenceTo({ repository, issue }: Located, from: Repository): Reference {
  return repository === from ? issue.number : `${repository.fullName}#${issue.number}`;
}

/** Those of the references that the caller can see. */
export function followed(
  { world, caller }: Call,
  from: Repository,
  references: readonly Reference[],
): Located[] {
  return resolved(world, from, references).filter(({ repository }) => canSee(repository, caller));
}

export function progressOf(
  world: World,
  { repository, issue }: Located,
): Record<'total' | 'completed', number> {
  const states = resolved(world, repository, issue.subIssues).map((child) => child.issue.state);
  return { total: states.length, completed: states.filter((state) => state === 'closed').length };
}

export function parentOf(world: World, child: Located): Located | undefined {
  for (const repository of world.repositories) {
    const reference = referenceTo(child, repository);
    const issue = issuesOf(repository).find(({ subIssues }) => subIssues.includes(reference));
    if (issue) return { repository, issue };
  }
  return undefined;
}

function resolved(world: World, from: Repository, references: readonly Reference[]): Located[] {
  return references.flatMap((reference) => {
    const [name = '', number] =
      typeof reference === 'number' ? [from.fullName, reference] : reference.split('#');
    const repository = world.repository(name);
    const issue = repository && issuesOf(repository).find((each) => each.number === Number(number));
    return issue ? [{ repository, issue }] : [];
  });
}
