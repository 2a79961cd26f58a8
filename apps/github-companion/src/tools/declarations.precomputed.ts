/** All that a boot, or a turn that calls no GitHub tool, needs of the catalog. */
import { CATALOG } from './catalog.ts';
import type { Declaration } from './declared-tool.ts';
import { schemaForModel } from './host-tool.ts';

export const DECLARATIONS: readonly Declaration[] = CATALOG.map((tool) => ({
  name: tool.name,
  description: tool.description,
  parameters: schemaForModel(tool),
  access: tool.access,
  ...(tool.switch && { switch: tool.switch }),
  ...(tool.isUnbounded && { isUnbounded: true }),
}));
