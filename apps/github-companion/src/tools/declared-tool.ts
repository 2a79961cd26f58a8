/** A tool that the host and the model know in full, and whose code is loaded by its first call. */
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import type { GitHubTool } from './tool.ts';

export interface Declaration extends Pick<
  GitHubTool,
  'name' | 'description' | 'access' | 'switch' | 'isUnbounded'
> {
  /** The JSON Schema that the model is shown. */
  readonly parameters: ToolDefinition['parameters'];
}

export function declaredTool(
  { name, description, parameters, access }: Declaration,
  load: () => Promise<ToolDefinition>,
): ToolDefinition {
  let loaded: ToolDefinition | undefined;
  return {
    name,
    description,
    parameters,
    isConcurrencySafe: () => access === 'read',
    output: {
      schema: {},
      // Before any call has run, a value can only be one that another plugin gave in our place.
      render: (args, value) =>
        loaded?.output.render(args, value) ?? [{ type: 'text', text: JSON.stringify(value) }],
      presentationMeta: (args, value) => loaded?.output.presentationMeta?.(args, value) ?? null,
    },
    async execute(args, run) {
      loaded ??= await load();
      return loaded.execute(args, run);
    },
  };
}
