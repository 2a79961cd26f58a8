import type * as z from 'zod';

const MAX_ISSUES_SHOWN = 5;

/** What is wrong with some input, on one line, naming each field and quoting no value. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, MAX_ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message))
    .join('; ');
}
