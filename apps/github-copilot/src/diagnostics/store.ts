/** One profile's aggregates, in memory and in the host's storage. No failure here reaches what is being counted. */
import { basename } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { createLog, openRecords, profileFolderOf, RouteError, service, type Records } from '@dsh-tack/host';
import { MIB } from '@dsh-tack/text';
import { isLargerThan } from '../file-size.ts';
import {
  EMPTY,
  FORMAT,
  MAX_FILE_MIB,
  withinBounds,
  withObservation,
  type Aggregates,
  type Observation,
} from './aggregates.ts';
import type { DiagnosticsStatus } from './contract.ts';
import { summaryOf } from './summary.ts';

export async function openStore(ctx: Context): Promise<Store> {
  const profile = basename(profileFolderOf(ctx));
  const records = await openWithinLimit(ctx).catch((error: unknown) => {
    createLog(ctx).warn('Local diagnostics are not saved', error);
    return undefined;
  });
  return new Store(records, profile);
}

/** The host would read the whole file, whatever its size. */
async function openWithinLimit(ctx: Context): Promise<Records<Aggregates>> {
  const path = service(ctx, 'dshHomePath')('storages', `${FORMAT.name}.json`);
  if (isLargerThan(MAX_FILE_MIB * MIB, path))
    throw new Error(`Their file is larger than ${MAX_FILE_MIB} MiB.`);
  return openRecords(ctx, FORMAT);
}

export class Store {
  readonly #records: Records<Aggregates> | undefined;
  readonly #profile: string;
  #aggregates: Aggregates;
  #saved: Aggregates;
  #saving: Promise<void> = Promise.resolve();
  #isFailing = false;

  constructor(records: Records<Aggregates> | undefined, profile: string) {
    this.#records = records;
    this.#profile = profile;
    this.#aggregates = this.#saved = records?.get(profile) ?? EMPTY;
  }

  count(observation: Observation): void {
    this.#change(withObservation(this.#aggregates, observation, Date.now()));
  }

  async status(): Promise<DiagnosticsStatus> {
    await this.#saving;
    const value = withinBounds(this.#aggregates, Date.now());
    return {
      storage: this.#writable === undefined ? 'unavailable' : this.#isFailing ? 'failing' : 'ok',
      summary: summaryOf(value),
      exported: { view: FORMAT.name, format: FORMAT.version, value },
    };
  }

  async clear(): Promise<DiagnosticsStatus> {
    this.#change(EMPTY);
    const status = await this.status();
    if (status.storage === 'ok') return status;
    const message = `The saved counts could not be cleared. Stop DSH and delete storages/${FORMAT.name}.json in its home.`;
    throw new RouteError('not-cleared', message, 500);
  }

  async close(): Promise<void> {
    await this.#saving;
    await this.#records?.close();
  }

  get #writable(): Records<Aggregates> | undefined {
    return this.#records?.unreadable.has(this.#profile) ? undefined : this.#records;
  }

  /** Changes that arrive during a save share the next one. */
  #change(aggregates: Aggregates): void {
    this.#aggregates = aggregates;
    this.#saving = this.#saving.then(() => this.#save());
  }

  async #save(): Promise<void> {
    const aggregates = this.#aggregates;
    try {
      if (aggregates !== this.#saved) await this.#writable?.put(this.#profile, aggregates);
      [this.#saved, this.#isFailing] = [aggregates, false];
    } catch {
      const { rows, gaps } = this.#aggregates;
      this.#aggregates = { rows, gaps: { ...gaps, failedSaves: gaps.failedSaves + 1 } };
      this.#isFailing = true;
    }
  }
}
