/** Where and how a binding's agents work, checked against this machine and this host. */
import { realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type { Binding, Model } from '../contract.ts';
import { modelsOf, permissionPresetsOf } from './choices.ts';
import { BindingError } from './problems.ts';

/** A session belongs to one scope for life. The credential is no part of it, so rotation keeps the history. */
export interface Scope {
  /** With its links resolved. */
  readonly workspace: string;
  readonly model: Model | undefined;
  readonly permissionPreset: string | undefined;
}

export async function scopeOf(ctx: Context, binding: Binding): Promise<Scope> {
  const { workspace = '', model, permissionPreset } = binding;
  if (permissionPreset !== undefined && !permissionPresetsOf(ctx).includes(permissionPreset)) {
    throw new BindingError('bad-preset', permissionPreset);
  }
  if (model && !(await modelsOf(ctx, model.provider)).some((offered) => offered.model === model.model)) {
    throw new BindingError('bad-model', `${model.provider}/${model.model}`);
  }
  return { workspace: await realFolder(workspace), model, permissionPreset };
}

async function realFolder(written: string): Promise<string> {
  const path = written.replace(/^~(?=$|[/\\])/, () => homedir());
  const found = isAbsolute(path) ? await stat(path).catch(() => undefined) : undefined;
  if (!found?.isDirectory()) throw new BindingError('bad-workspace', written);
  return realpath(path);
}
