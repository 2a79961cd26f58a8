/**
 * A plugin's own durable records, each stamped with its format version.
 * The host fails a whole domain for one bad record, so it is told to accept anything and we do the checking.
 */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-storage-domain';
import * as z from 'zod';
import { createLog } from '../plugin/log.ts';
import { service } from '../plugin/seams.ts';

export interface RecordsFormat<Value> {
  /** Lower-case letters, digits and underscores. It names the file under `storages/`. */
  readonly name: string;
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

/** Each write rewrites the whole file, so keep it small, and keep what must change together in one record. */
export interface Records<Value> {
  get(key: string): Value | undefined;
  entries(): IterableIterator<[string, Value]>;
  /** Keys of records that are damaged or from a later release. They are never changed. */
  readonly unreadable: ReadonlySet<string>;
  /** Resolves once the record is on disk, and only then does `get` show it. */
  put(key: string, value: Value): Promise<void>;
  delete(key: string): Promise<void>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}

export async function openRecords<Value>(
  ctx: Context,
  format: RecordsFormat<Value>,
): Promise<Records<Value>> {
  const domain = await service(ctx, 'storageDomain').open({
    name: format.name,
    version: 1,
    tables: { records: { valueSchema: z.unknown() } },
  });
  const table = domain.table('records');

  const stored = z.object({ format: z.literal(format.version), value: format.schema });
  const values = new Map<string, Value>();
  const unreadable = new Set<string>();
  for (const [key, raw] of table.entries()) {
    const parsed = stored.safeParse(raw);
    if (parsed.success) values.set(key, parsed.data.value);
    else unreadable.add(key);
  }
  if (unreadable.size > 0) {
    createLog(ctx).warn(
      `${unreadable.size} records of ${format.name} cannot be read and are left untouched.`,
    );
  }

  const writable = (key: string): string => {
    if (!unreadable.has(key)) return key;
    throw new Error(`A record in ${format.name} is damaged or from a later release. Update the plugin.`);
  };

  return {
    get: (key) => values.get(key),
    entries: () => values.entries(),
    unreadable,
    put: async (key, value) => {
      await table.put(writable(key), { format: format.version, value });
      values.set(key, value);
    },
    delete: async (key) => {
      await table.delete(writable(key));
      values.delete(key);
    },
    close: () => domain.close(),
  };
}
