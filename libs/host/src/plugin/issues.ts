import type * as z from 'zod';
import { clipped } from '@dsh-tack/text';

const MAX_ISSUES_SHOWN = 5;
/** An unknown key is named, and it can be as long as the input. */
const MAX_ISSUE_LENGTH = 500;

/** What is wrong with some input, on one line, naming each field and quoting no value. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, MAX_ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.map(String).join('.')}: ${message}` : message))
    .map((issue) => clipped(issue, MAX_ISSUE_LENGTH))
    .join('; ');
}
