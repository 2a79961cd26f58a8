/** Where and how a binding's agents work, checked against this machine and this host. */
import { hash } from 'node:crypto';
import { realpath, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { typedPath } from '@dsh-tack/files';
import type { Binding, Model } from '../contract.ts';
import { modelsOf, permissionPresetsOf } from './choices.ts';
import { BindingError } from './problems.ts';

export interface Workplace {
  /** With its links resolved. */
  readonly workspace: string;
  readonly model: Model | undefined;
  readonly permissionPreset: string | undefined;
}

/** A session belongs to one scope for life. The credential is no part of it, so rotation keeps the history. */
export interface Scope extends Workplace {
  readonly key: string;
}

export function scopeOf(accountKey: string, workplace: Workplace): Scope {
  const { workspace, permissionPreset, model } = workplace;
  const identity = [
    accountKey,
    workspace,
    permissionPreset,
    model?.provider,
    model?.model,
    model?.reasoningEffort,
  ];
  return { ...workplace, key: hash('sha256', JSON.stringify(identity)).slice(0, 16) };
}

export async function workplaceOf(ctx: Context, binding: Binding): Promise<Workplace> {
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
  const path = typedPath(written);
  const found = isAbsolute(path) ? await stat(path).catch(() => undefined) : undefined;
  if (!found?.isDirectory()) throw new BindingError('bad-workspace', written);
  return realpath(path);
}
