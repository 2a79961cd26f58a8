/** Small records with a file each, so that all hosts on a home can share them, with or without DSH's storage. */
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import type * as z from 'zod';
import { isLaterJson } from '@dsh-tack/evidence';
import { replaceFile } from '@dsh-tack/files';
import { RouteError, service } from '@dsh-tack/host';
import { KIB } from '@dsh-tack/text';
import { PLUGIN } from '../contract.ts';

const MAX_RECORD_BYTES = 64 * KIB;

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
    const text = textOf(this.#pathOf(key));
    return text === undefined ? undefined : this.#schema.parse(JSON.parse(text));
  }

  /** Replaces a damaged record, but never one from a later release. */
  write(key: string, value: Value): void {
    const path = this.#pathOf(key);
    if (isLaterJson(textOf(path) ?? '', value.format)) {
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

/** Empty, and so damaged, for a file that is too large to be a record. */
function textOf(path: string): string | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  return size > MAX_RECORD_BYTES ? '' : readFileSync(path, 'utf8');
}
