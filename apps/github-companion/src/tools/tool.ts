/** A tool is defined once. Its registration, gate class, approval prompt, docs and line in the usage skill come from this. */
import type * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import type { Patch } from '../cards/facts.ts';
import type { Repository } from './arguments.ts';
import type { Switch } from './switches.ts';

export type Access = 'read' | 'write';

export type { Patch };

export interface GitHubTool<Args = unknown, Value extends object = object> {
  readonly name: `github_${string}`;
  /** When and how to use it. Every model request pays for these words. */
  readonly description: string;
  /** A strict object, because a misspelt argument would otherwise mean its default. */
  readonly parameters: z.ZodType<Args>;
  /** A write needs a token and the gate's leave, and never runs beside another call. */
  readonly access: Access;
  /** For a tool of access `write`, some of whose calls change nothing. */
  onlyReads?(args: Args): boolean | Promise<boolean>;
  /** Without one, the tool is always on. */
  readonly switch?: Switch;
  /** `true` for a read that GitHub does not serve anonymously, `false` for a write that changes only this machine. */
  readonly needsToken?: boolean;
  /** It reaches data that belongs to no repository, so it is off while there is an allowlist. */
  readonly isUnbounded?: true;
  /** Those that a call reaches besides its `owner` and `repo`, for the allowlist. */
  otherRepositories?(args: Args): readonly Repository[];
  /** Advice that only the usage skill carries. */
  readonly advice?: string;
  /**
   * What the call will do and where, for the person who approves it. It follows "On github.com, ".
   * A write may read to find out, and a `Refusal` here spares the person a prompt for a call that must fail.
   * What it finds and `run` must not depart from goes to `rememberShown`.
   */
  intent(args: Args, github: GitHub): string | Promise<string>;
  run(args: Args, github: GitHub): Promise<Value>;
  /** All that the model reads: the verdict first and any continuation last, within `maxResultChars`. */
  render(value: Value): string;
  /** What the web page draws as a diff. */
  patches?(value: Value): readonly Patch[];
}

/** Infers a tool's types from its parameters and its `run`. */
export function githubTool<Args, Value extends object>(tool: GitHubTool<Args, Value>): GitHubTool {
  return tool;
}
