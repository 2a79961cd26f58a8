/** Builds the plain tool object that every host version accepts. */
import type { JsonSchemaNode, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools';
import * as z from 'zod';
import { safeMessage } from '@dsh-tack/credentials';
import { describeIssues } from '../plugin/issues.ts';
import { RateLimit } from '../plugin/rate-limit.ts';
import { excessOf } from './argument-limits.ts';
import { parametersOf } from './parameters.ts';

type Meta = ReturnType<NonNullable<ToolDefinition['output']['presentationMeta']>>;

export interface ToolSpec<Args, Value> {
  readonly name: string;
  readonly description: string;
  readonly parameters: z.ZodType<Args>;
  /** A read-only tool may run beside other calls. */
  readonly readOnly: boolean;
  /** Shown to programs in the host's code mode. By default, any JSON. */
  readonly outputSchema?: JsonSchemaNode;
  execute(args: Args, run: ToolRunContext): Promise<Value>;
  /** All that the model reads of the result. */
  render(value: Value): string;
  /** Stored in the log for the tool's view in the page, so it must be bounded. The model never sees it. */
  forPage?(value: Value): unknown;
}

const rate = new RateLimit('tool calls');

/** Checks a call's arguments. Models send `null` for an argument that they mean to leave out. */
export function parseArguments<Args>(parameters: z.ZodType<Args>, args: unknown): z.ZodSafeParseResult<Args> {
  const excess = excessOf(args);
  if (excess !== undefined) return z.never(`They are over ${excess}. Give less at a time.`).safeParse(args);
  const given = Object.entries(Object(args) as object).filter(([, value]) => value !== null);
  return parameters.safeParse(Object.fromEntries(given));
}

export function defineTool<Args, Value>(spec: ToolSpec<Args, Value>): ToolDefinition {
  let parameters: Record<string, unknown> | undefined;
  return {
    name: spec.name,
    description: spec.description,
    // The host first reads it for a model request, so boot does not pay for the conversion.
    get parameters() {
      return (parameters ??= parametersOf(spec.parameters));
    },
    isConcurrencySafe: () => spec.readOnly,
    output: {
      schema: spec.outputSchema ?? {},
      render: (_args, value) => [{ type: 'text', text: spec.render(value as Value) }],
      ...(spec.forPage && { presentationMeta: (_args, value) => metaOf(spec, value as Value) }),
    },
    async execute(args, run) {
      rate.count();
      const parsed = parseArguments(spec.parameters, args);
      if (!parsed.success) throw new Error(`Invalid arguments. ${describeIssues(parsed.error)}`);
      try {
        return asJson(await spec.execute(parsed.data, run));
      } catch (error) {
        // eslint-disable-next-line preserve-caught-error -- the original may hold a secret, and this reaches the log
        throw new Error(safeMessage(error));
      }
    },
  };
}

/** The host fails the call if this throws, and the model would then repeat a write that has happened. */
function metaOf<Value>(spec: ToolSpec<unknown, Value>, value: Value): Meta {
  try {
    return asJson(spec.forPage?.(value)) as Meta;
  } catch {
    return null;
  }
}

/** The host rejects `undefined` and big integers in a result, by which time a write has already happened. */
function asJson(value: unknown): unknown {
  return JSON.parse(
    JSON.stringify(value ?? null, (_key, member: unknown) =>
      typeof member === 'bigint' ? String(member) : member,
    ),
  );
}
