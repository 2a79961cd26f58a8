/** Arguments that many tools take. Each accepts the ways in which people and models write it. */
import * as z from 'zod';

export interface Repository {
  readonly owner: string;
  readonly repo: string;
}

/** One step of a URL's path. Dots alone would climb out of the route. */
function nameField(hint: string, decoration: RegExp): z.ZodString {
  return z
    .string(hint)
    .trim()
    .overwrite((name) => name.replace(decoration, ''))
    .regex(/^(?!\.+$)[\w.-]{1,100}$/, hint);
}

export const repositoryFields = {
  owner: nameField('Give the user or organisation, or give repo as "owner/name" or a URL', /^@/),
  repo: nameField('Give a name, "owner/name" or a URL', /\.git$/),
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
  .max(4096)
  .overwrite((path) =>
    path
      .split('/')
      .filter((step) => step !== '' && step !== '.')
      .join('/'),
  )
  .refine((path) => !path.split('/').includes('..'), 'Give the path from the root, without ".."');

/** GitHub counts characters, where JavaScript counts an emoji as two. */
export function textField(limit: number): z.ZodString {
  return z
    .string()
    .refine((text) => Array.from(text).length <= limit, `GitHub takes at most ${limit} characters`);
}

/** A branch, tag or commit. These are git's rules for a name, which also keep it from climbing out of a route. */
export const refField = z
  .string()
  .trim()
  .max(255)
  .regex(
    /^(?![./-])(?!.*(?:\.\.|\/[./]|@\{))[^\0- ~^:?*[\\\x7f]+(?<![./])$/,
    'Give the name of a branch or tag, or a commit SHA',
  );

export const branchField = refField.overwrite((name) => name.replace(/^refs\/heads\//, ''));

export const loginField = nameField('Give the login alone, such as "octocat"', /^@/);

/** `Date` alone would take 31 February for a day in March. */
export const timeField = z
  .string()
  .trim()
  .refine(
    (time) => z.iso.date().safeParse(time.slice(0, 10)).success && !Number.isNaN(Date.parse(time)),
    'Give a date such as 2027-01-31',
  );

/** Of a `timeField`. A day alone is given `timeOfDay`. A time with no zone is in UTC, as those in results are. */
export function instant(written: string, timeOfDay: string): string {
  const whole = written.replace(/^[\d-]{10}$/, `$&T${timeOfDay}`).replace(/^[\d-]{10}[T ][\d:.]+$/, '$&Z');
  return new Date(whole).toISOString().replace(/\.\d+/, '');
}
