/** Reads the aggregates out of the host's store or the page's export. No error repeats what the file holds. */
import * as z from 'zod';
import { FORMAT, type Aggregates } from './aggregates.ts';

export type Source =
  { readonly mode: 'persisted-unit'; readonly profile: string } | { readonly mode: 'reviewed-view' };

const unit = z.object({
  unit: z.object({ name: z.literal(FORMAT.name) }),
  tables: z.object({ records: z.record(z.string(), z.unknown()) }),
});
const view = z.object({ view: z.literal(FORMAT.name) });
const stamped = z.object({ format: z.int(), value: z.unknown() });

export function sourceOf(mode: string | undefined, profile: string | undefined): Source {
  if (mode === 'persisted-unit' && profile) return { mode, profile };
  if (mode === 'reviewed-view' && profile === undefined) return { mode };
  throw new Error(
    'Give either --mode persisted-unit with --profile-name, or --mode reviewed-view without it.',
  );
}

export function aggregatesIn(text: string, source: Source): Aggregates {
  const record = stamped.safeParse(recordIn(jsonIn(text), source)).data;
  if (record !== undefined && record.format !== FORMAT.version) {
    throw new Error(
      `The diagnostics have format ${record.format}, which this release cannot read. Update the plugin.`,
    );
  }
  const parsed = FORMAT.schema.safeParse(record?.value);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join('.') || 'their start';
  throw new Error(`The diagnostics are damaged at ${place}. Use an unedited copy.`);
}

function recordIn(document: unknown, source: Source): unknown {
  if (source.mode === 'reviewed-view') {
    if (view.safeParse(document).success) return document;
    throw new Error('The input is no export of Copilot’s local diagnostics. Check --input and --mode.');
  }
  const records = unit.safeParse(document).data?.tables.records;
  if (records === undefined) {
    throw new Error('The input is not the store of Copilot’s local diagnostics. Check --input and --mode.');
  }
  if (Object.hasOwn(records, source.profile)) return records[source.profile];
  throw new Error(`The store holds nothing for the profile ${source.profile}. Check --profile-name.`);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The input is not complete JSON in UTF-8. Use an unedited copy, or save it as UTF-8.');
  }
}
