/** Arguments that many tools take. Each accepts the ways in which people and models write it. */
import * as z from 'zod';

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

/** One step of a URL's path. Dots alone would climb out of the route. */
function nameField(hint: string, decoration: RegExp): z.ZodString {
  return z
    .string()
    .trim()
    .overwrite((name) => name.replace(decoration, ''))
    .regex(/^(?!\.+$)[\w.-]{1,100}$/, hint);
}

export const repositoryFields = {
  owner: nameField('Give the user or organisation alone, such as "octocat"', /^@/),
  repo: nameField('Give the name alone, such as "hello-world"', /\.git$/),
};

export function fullName({ owner, repo }: Repository): string {
  return `${owner}/${repo}`;
}

/** Also takes "12" and "#12". */
export function integerField(least: number): z.ZodType<number> {
  return z.preprocess(
    (given) =>
      typeof given === 'string' && /^\s*#?\d+\s*$/.test(given) ? Number(given.replace('#', '')) : given,
    z.int().min(least),
  );
}

/** A path inside a repository, with no slash at either end. The root is empty. */
export const pathField = z
  .string()
  .overwrite((path) =>
    path
      .split('/')
      .filter((step) => step !== '' && step !== '.')
      .join('/'),
  )
  .refine((path) => !path.split('/').includes('..'), 'Give the path from the root, without ".."');
