/** Lint for the definition of a skill or a custom agent. */
import type { Document } from '../documents.ts';
import { stringOf } from '../formats/data.ts';
import type { LintIssue } from '../inventory.ts';
import { issue } from './issue.ts';

/** In bytes, so that a short sentence in Chinese is enough. */
const MIN_DESCRIPTION_BYTES = 20;
const MAX_SKILL_LINES = 500;
const MAX_PROMPT_LENGTH = 30_000;
const READ_ONLY =
  /\bread[- ]only\b|\b(?:never|not|without) (?:edit|modify|chang)\w* (?:any )?(?:files|code)\b|只读/i;

export function lintSkill({ file, frontMatter, name, fileName, body }: Document): LintIssue[] {
  const { state, fields } = frontMatter;
  const issues: LintIssue[] = [];
  // Copilot CLI and DSH refuse a skill whose front matter is loose.
  if (state !== 'valid') issues.push(issue('bad-front-matter', 'Medium', file, 1, name));
  if (state === 'absent' || state === 'invalid') return issues;

  const description = stringOf(fields.description);
  const isChosenByUser = fields['disable-model-invocation'] === true && description !== '';
  if (Buffer.byteLength(description) < MIN_DESCRIPTION_BYTES && !isChosenByUser) {
    issues.push(issue('skill-description', description === '' ? 'Medium' : 'Low', file, 1, name));
  }
  if (name.normalize() !== fileName.normalize())
    issues.push(issue('skill-name-mismatch', 'Low', file, 1, name));
  if (lineCount(body) > MAX_SKILL_LINES) issues.push(issue('skill-too-long', 'Low', file, null, name));
  return issues;
}

export function lintAgent({ file, frontMatter, name, body }: Document): LintIssue[] {
  const { state, fields } = frontMatter;
  // Claude Code writes loose front matter for its own agents.
  if (state === 'absent' || state === 'invalid') return [issue('bad-front-matter', 'Medium', file, 1, name)];

  const issues: LintIssue[] = [];
  const { length } = body.trim();
  // An agent in TOML may only choose a model, and keep the host's prompt.
  if ((length === 0 && !file.path.endsWith('.toml')) || length > MAX_PROMPT_LENGTH) {
    issues.push(issue('agent-prompt-size', 'Low', file, null, name));
  }
  const mayUseAll = [fields.tools ?? '*'].flat().includes('*');
  const limit = fields.disallowedTools ?? fields.readonly ?? fields.sandbox_mode ?? fields.permissionMode;
  if (mayUseAll && !limit && READ_ONLY.test(stringOf(fields.description))) {
    issues.push(issue('agent-unbounded-tools', 'Medium', file, 1, name));
  }
  return issues;
}

export function lineCount(body: string): number {
  return body.trim().split('\n').length;
}
