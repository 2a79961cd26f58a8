/** What the bytes of a request are spent on, in any of the three protocols. It is measured only after a refusal. */
import type { Composition } from '../access/request-facts.ts';
import type { Payload } from './sdk-client.ts';

const IMAGE_TYPES = new Set<unknown>(['image', 'image_url', 'input_image']);
const REASONING_TYPES = new Set<unknown>(['reasoning', 'thinking', 'redacted_thinking']);
const INSTRUCTION_ROLES = new Set<unknown>(['system', 'developer']);

export function compositionOf(payload: Payload, total: number): Composition {
  const parts = { instructions: sizeOf(payload['system']), reasoning: 0, images: 0, imageCount: 0 };
  const visit = (items: unknown): void => {
    if (!Array.isArray(items)) return;
    for (const item of items as Payload[]) {
      if (INSTRUCTION_ROLES.has(item['role'])) parts.instructions += sizeOf(item);
      else if (REASONING_TYPES.has(item['type'])) parts.reasoning += sizeOf(item);
      else if (IMAGE_TYPES.has(item['type'])) {
        parts.images += sizeOfImage(item);
        parts.imageCount += 1;
      } else {
        parts.reasoning += sizeOf(item['reasoning_text']) + sizeOf(item['reasoning_opaque']);
        visit(item['content'] ?? item['output']);
      }
    }
  };
  visit(payload['messages'] ?? payload['input']);
  return { ...parts, tools: sizeOf(payload['tools']), total };
}

/** Its strings are names and base64, in which each character is one byte, so they need not be copied. */
function sizeOfImage(image: Payload): number {
  let strings = 0;
  const frame = JSON.stringify(image, (_key, field: unknown) => {
    if (typeof field !== 'string') return field;
    strings += field.length;
    return '';
  });
  return frame.length + strings;
}

function sizeOf(value: unknown): number {
  return value === undefined ? 0 : Buffer.byteLength(JSON.stringify(value));
}
