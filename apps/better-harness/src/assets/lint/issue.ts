/** Builds a lint issue. */
import type { Severity } from '../../findings/finding.ts';
import type { LintIssue, LintRule } from '../inventory.ts';
import { shownName } from '../secrets.ts';

export function issue(
  rule: LintRule,
  severity: Severity,
  { path }: { readonly path: string },
  line: number | null = null,
  subject: string | null = null,
): LintIssue {
  return { rule, severity, path, line, subject: subject && shownName(subject) };
}
