/** A tool is defined once. Its registration, approval prompt and line in the usage skill all come from this. */
import type * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import type { Switch } from '../settings.ts';

export interface GitHubTool<Args = unknown, Value extends object = object> {
  readonly name: `github_${string}`;
  /** When and how to use it. Every model request pays for these words. */
  readonly description: string;
  /** Strict, because a misspelt argument would otherwise mean its default. */
  readonly parameters: z.ZodType<Args>;
  /** A write needs a token and the gate's leave, and never runs beside another call. */
  readonly access: 'read' | 'write';
  /** Without one, the tool is always on. */
  readonly switch?: Switch;
  /** Advice that only the usage skill carries. */
  readonly advice?: string;
  /** What the call will do and where, for the person who approves it. It follows "On github.com, ". */
  intent(args: Args): string;
  run(args: Args, github: GitHub): Promise<Value>;
  /** All that the model reads: the verdict first and any continuation last. */
  render(value: Value): string;
}

/** Infers a tool's types from its parameters and its `run`. */
export function githubTool<Args, Value extends object>(tool: GitHubTool<Args, Value>): GitHubTool {
  return tool;
}
