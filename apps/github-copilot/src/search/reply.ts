/** Reads the events of a search's reply. The shapes are OpenAI's, and any field may be missing or of another type. */
import * as z from 'zod';
import { ModelFailure } from '@dsh-tack/host';
import { BROKE_OFF } from '../access/failures.ts';
import { quoted } from '../access/refusal.ts';
import { optional } from '../access/replies.ts';

export const NOT_SEARCHED = 'NOT_SEARCHED';
const ENDINGS = ['response.completed', 'response.incomplete', 'response.failed', 'error'];

/** Keeps the entries that fit. */
function listOf<Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z
    .array(optional(entry))
    .transform((entries) => entries.filter((value) => value !== undefined))
    .catch([]);
}

const text = optional(z.string());
const page = z.object({ url: z.string(), title: text });
const item = z.object({
  type: z.string(),
  status: text,
  action: optional(z.object({ query: text, queries: listOf(z.string()), url: text, sources: listOf(page) })),
  content: listOf(z.object({ text: z.string(), annotations: listOf(page) })),
});
const problem = optional(z.object({ message: text }));
const event = z.object({
  type: z.string(),
  item: optional(item),
  message: text,
  error: problem,
  response: optional(
    z.object({
      output: listOf(item),
      error: problem,
      incomplete_details: optional(z.object({ reason: text })),
    }),
  ),
});

export type Item = z.output<typeof item>;

export class Reply {
  readonly #items: Item[] = [];
  #ending: z.output<typeof event> | undefined;

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** Gives the event as Copilot sent it, if it is JSON. */
  read(data: string): unknown {
    const raw = jsonIn(data);
    const parsed = event.safeParse(raw).data;
    if (parsed?.type === 'response.output_item.done' && parsed.item) this.#items.push(parsed.item);
    if (parsed && ENDINGS.includes(parsed.type)) this.#ending = parsed;
    return raw;
  }

  /** Throws unless the reply is whole and rests on a search. */
  searchedItems(): readonly Item[] {
    if (this.#ending === undefined) throw new ModelFailure(BROKE_OFF);
    const { type, message, error, response } = this.#ending;
    if (type !== 'response.completed') {
      const detail = quoted(
        response?.error?.message ??
          error?.message ??
          message ??
          response?.incomplete_details?.reason ??
          'no reason given',
      );
      throw new ModelFailure({
        code: 'SERVER',
        message: `Copilot could not finish the search (${detail}). Try again in a moment.`,
      });
    }

    const items = [response?.output ?? [], this.#items].find((list) => list.some(isSearch));
    if (items === undefined) {
      throw new ModelFailure({
        code: NOT_SEARCHED,
        message:
          'Copilot’s model answered without searching. Try again, or name another model in searchModel.',
      });
    }
    if (items.filter(isSearch).some(({ status = 'completed' }) => status === 'completed')) return items;
    throw new ModelFailure({
      code: 'SERVER',
      message: 'Copilot’s search tool failed. Try again in a moment.',
    });
  }
}

export function isSearch({ type }: Item): boolean {
  return type === 'web_search_call';
}

function jsonIn(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    return undefined;
  }
}
