/** A plugin's checked, live settings, and the one way to change them. */
import type { Context } from '@deepseek-ai/cordis';
import { dequal } from 'dequal';
import type * as z from 'zod';
import { holdsSecret, scrub } from '@dsh-tack/credentials';
import {
  createLog,
  describeIssues,
  describeIssuesInBoth,
  faultsOf,
  RouteError,
  SerialQueue,
  serveRoutes,
  SettingsSection,
  type Bilingual,
  type Log,
  type SectionAddress,
} from '@dsh-tack/host';
import type { SaveResult, Snapshot } from './contract.ts';
import { conflictsOf, valueAt, type Edit, type Path } from './edits.ts';
import { planWrite } from './write-plan.ts';

/** Our own saves take turns, so only hand edits and the host's pages can make one try again. */
const MAX_ATTEMPTS = 5;

/** People write settings by hand, so a section needs the key `format` only once it is past the first. */
const FORMAT = 1;

interface SettingsDefinition<Schema extends z.ZodObject> extends SectionAddress {
  readonly schema: Schema;
}

/** Call it first in `apply`. A bad row config throws, naming the field. */
export function openSettings<Schema extends z.ZodObject>(
  ctx: Context,
  definition: SettingsDefinition<Schema>,
  config: unknown,
): Settings<z.output<Schema>> {
  const settings = new Settings<z.output<Schema>>(ctx, definition, config);
  serveRoutes(
    ctx,
    `${definition.namespace}/settings`,
    async () => (await import('./contract.ts')).settingsContract,
    {
      read: () => scrubbed(settings.snapshot()),
      save: ({ edits }) => settings.save(edits),
    },
  );
  return settings;
}

export class Settings<Value> {
  readonly #definition: SettingsDefinition<z.ZodObject>;
  readonly #section: SettingsSection;
  readonly #log: Log;
  readonly #watchers = new Set<() => void | Promise<void>>();
  readonly #saves = new SerialQueue();
  #checked: { readonly stored: unknown; readonly snapshot: Snapshot<Value> };

  constructor(ctx: Context, definition: SettingsDefinition<z.ZodObject>, config: unknown) {
    this.#definition = definition;
    this.#log = createLog(ctx);
    this.#section = new SettingsSection(ctx, definition, config, () => this.#announce());

    const parsed = check(definition.schema, this.#section.rowConfig);
    if (!parsed.success) {
      throw new Error(
        scrub(`The config of row ${definition.rowId} is not valid. ${describeIssues(parsed.error)}`),
      );
    }
    this.#checked = {
      stored: undefined,
      snapshot: { value: parsed.data as Value, problem: null, ignoredKeys: [] },
    };
  }

  /** The last usable settings, for wiring and display. */
  get(): Value {
    return this.snapshot().value;
  }

  /** For acting on the user's behalf: a typo in the file must not quietly lift a limit set beside it. */
  getOrThrow(): Value {
    const { value, problem } = this.snapshot();
    if (problem !== null) throw new RouteError('invalid-settings', problem);
    return value;
  }

  snapshot(): Snapshot<Value> {
    const problem = this.#section.problem() ?? this.#laterRelease();
    if (problem !== null) return { value: this.#checked.snapshot.value, problem, ignoredKeys: [] };
    const stored = this.#section.values();
    if (stored === this.#checked.stored) return this.#checked.snapshot;

    const { schema, namespace } = this.#definition;
    const parsed = check(schema, stored);
    const snapshot = {
      value: parsed.success ? (parsed.data as Value) : this.#checked.snapshot.value,
      problem: parsed.success ? null : notValid(namespace, parsed.error),
      ignoredKeys: Object.keys(stored)
        .filter((key) => key !== 'format' && !Object.hasOwn(schema.shape, key))
        .map(scrub),
    };
    this.#checked = { stored, snapshot };
    return snapshot;
  }

  /** Hears of changes from any page or from the file, for as long as the plugin runs. */
  watch(watcher: (value: Value) => void | Promise<void>): () => void {
    const tell = (): void | Promise<void> => watcher(this.get());
    this.#watchers.add(tell);
    return () => this.#watchers.delete(tell);
  }

  /** For the plugin's own writes, which do not depend on what was there. */
  async set(path: Path, to: unknown): Promise<void> {
    await this.#inTurn(() => [{ path, from: valueAt(scrubbed(this.get()), path), to }]);
  }

  /** Saves all the edits, or none of them if someone else has changed one of their places. */
  save(edits: readonly Edit[]): Promise<SaveResult<Value>> {
    return this.#inTurn(() => edits);
  }

  #inTurn(edits: () => readonly Edit[]): Promise<SaveResult<Value>> {
    return this.#saves.run(() => this.#compareAndSwap(edits));
  }

  async #compareAndSwap(currentEdits: () => readonly Edit[]): Promise<SaveResult<Value>> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
      const later = this.#laterRelease();
      if (later !== null) throw new RouteError('invalid-settings', later);
      const { revision, values } = this.#section.read();
      const edits = currentEdits();
      const snapshot = scrubbed(this.snapshot());
      const conflicts = conflictsOf(snapshot.value, edits);
      if (conflicts.length > 0) return { snapshot, conflicts };

      // A list that was mistyped in the file must not be replaced by the last usable one.
      const mistyped = snapshot.problem === null ? {} : withoutBlanks(values);
      const plan = planWrite(values, { ...this.get(), ...mistyped }, edits);
      this.#refuseBadEdits(edits, plan.values);
      if (!(await this.#section.write(plan.changes, revision))) continue;

      const written = this.#section.values();
      const lost = plan.changes.find(
        ({ path }) =>
          valueAt(plan.values, path) !== undefined &&
          !holds(valueAt(written, path), valueAt(plan.values, path)),
      );
      if (lost)
        throw new RouteError('not-saved', `DSH did not keep ${lost.path.join('.')}. Check its config files.`);
      return { snapshot: scrubbed(this.snapshot()), conflicts: [] };
    }
    throw new RouteError('busy', 'The settings keep changing elsewhere. Try again.', 409);
  }

  #laterRelease(): Bilingual | null {
    if (!(Number(this.#section.values().format) > FORMAT)) return null;
    const { namespace } = this.#definition;
    return {
      en: `The ${namespace} settings are from a later release, and are left untouched. Update the plugin.`,
      zh: `${namespace} 的设置来自更新的版本，已保持原样。请更新插件。`,
    };
  }

  #refuseBadEdits(edits: readonly Edit[], values: unknown): void {
    const { schema } = this.#definition;
    if (edits.some(({ path, to }) => holdsSecret(JSON.stringify([path, to])))) {
      throw new RouteError(
        'secret-in-settings',
        'That holds a token or password, which settings never keep. Use the token field or an environment variable.',
      );
    }
    const stranger = edits.find(({ path }) => !Object.hasOwn(schema.shape, path[0] ?? ''));
    if (stranger) throw new RouteError('invalid-settings', `There is no setting ${stranger.path.join('.')}.`);
    const parsed = check(schema, values);
    if (parsed.success) return;
    const faults = scrubbed(faultsOf(parsed.error));
    throw new RouteError('invalid-settings', { ...describeIssuesInBoth(parsed.error), faults });
  }

  #announce(): void {
    const { problem, ignoredKeys } = this.snapshot();
    if (problem !== null) this.#log.warn(problem.en);
    if (ignoredKeys.length > 0) this.#log.warn(`Unknown settings are ignored: ${ignoredKeys.join(', ')}`);
    for (const watcher of this.#watchers) {
      new Promise((resolve) => resolve(watcher())).catch((error: unknown) =>
        this.#log.warn('Could not apply the settings', error),
      );
    }
  }
}

function notValid(namespace: string, error: z.ZodError): Bilingual {
  const { en, zh } = describeIssuesInBoth(error);
  return scrubbed({
    en: `The ${namespace} settings are not valid (${en}). Correct them to go on.`,
    zh: `${namespace} 的设置无效（${zh}）。请更正后继续。`,
  });
}

/** Settings are checked too seldom to repay a compiled parser. */
function check(schema: z.ZodObject, values: unknown): z.ZodSafeParseResult<unknown> {
  return schema.safeParse(withoutBlanks(values), { jitless: true });
}

/** In YAML, a key with nothing after it is `null`. People write that to mean "not set". */
function withoutBlanks(values: unknown): object {
  return JSON.parse(JSON.stringify(values), (_key, value: unknown) => value ?? undefined) as object;
}

/** What a page may see. A token that was typed into the file by hand stays there. */
function scrubbed<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === 'string' ? scrub(value) : value,
  ) as Data;
}

/** The host merges objects over the row's config, so what is read back may hold more than was written. */
function holds(actual: unknown, written: unknown): boolean {
  if (typeof written !== 'object' || written === null || Array.isArray(written)) {
    return dequal(actual, JSON.parse(JSON.stringify(written ?? null)) ?? actual);
  }
  return Object.entries(written).every(([key, member]) => holds(valueAt(actual, [key]), member));
}
