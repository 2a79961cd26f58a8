/** Small records with a file each, so that all hosts on a home can share them, with or without DSH's storage. */
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import type * as z from 'zod';
import { isLaterJson } from '@dsh-tack/evidence';
import { replaceFile } from '@dsh-tack/files';
import { RouteError, service } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';

/** Synchronous, since a trip through the thread pool would cost a warm turn more than the call does. */
export class RecordFolder<Value extends { readonly format: number }> {
  readonly #folder: string;
  readonly #schema: z.ZodType<Value>;

  constructor(ctx: Context, name: string, schema: z.ZodType<Value>) {
    this.#folder = service(ctx, 'dshHomePath')(PLUGIN, name);
    this.#schema = schema;
  }

  /** Throws for a record that is damaged or from a later release. */
  read(key: string): Value | undefined {
    const path = this.#pathOf(key);
    if (statSync(path, { throwIfNoEntry: false }) === undefined) return undefined;
    return this.#schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  }

  /** Replaces a damaged record, but never one from a later release. */
  write(key: string, value: Value): void {
    const path = this.#pathOf(key);
    if (existsSync(path) && isLaterJson(readFileSync(path, 'utf8'), value.format)) {
      const message = 'This choice was stored by a later release, and is left untouched. Update the plugin.';
      throw new RouteError('later-release', message, 409);
    }
    mkdirSync(this.#folder, { recursive: true });
    replaceFile(path, JSON.stringify(value), { flush: true });
  }

  #pathOf(key: string): string {
    return join(this.#folder, `${hash('sha256', key)}.json`);
  }
}
