/** A row's configuration as the host carries it. The host is told to accept anything; we do the checking. */
import Schema from '@deepseek-ai/schemastery';

export type RawSettings = Readonly<Record<string, unknown>>;

type MaybeVolatile = Schema & { volatile?(): Schema };

const anyObject = Schema.dict(Schema.any());

/** Export this as the row's `Config`. From DSH 0.1.7, only a volatile config can be edited while running. */
export const RowConfig: Schema = (anyObject as MaybeVolatile).volatile?.() ?? anyObject;

/** A volatile config reaches `apply` as a live reference. */
export function currentConfig(config: unknown): RawSettings {
  const reference = config as { get?: unknown } | null | undefined;
  const value = typeof reference?.get === 'function' ? (config as { get(): unknown }).get() : config;
  return (value ?? {}) as RawSettings;
}
