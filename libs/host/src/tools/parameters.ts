/** A tool's parameters as the model sees them: the JSON Schema keywords that the host knows, and no others. */
import * as z from 'zod';

const HOST_KEYWORDS = new Set([
  'type',
  'description',
  'default',
  'enum',
  'const',
  'items',
  'oneOf',
  'properties',
  'required',
  'additionalProperties',
]);

/** Ranges, lengths and patterns are left out, so a description has to mention those that matter. */
export function parametersOf(schema: z.ZodType): Record<string, unknown> {
  const { $schema, ...parameters } = z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema }) => {
      if (jsonSchema.anyOf) jsonSchema.oneOf = jsonSchema.anyOf;
      for (const keyword of Object.keys(jsonSchema)) {
        if (!HOST_KEYWORDS.has(keyword)) Reflect.deleteProperty(jsonSchema, keyword);
      }
    },
  });
  return parameters;
}
