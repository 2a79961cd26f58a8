/**
 * One plugin's section of the host's settings, unchecked.
 * Before DSH 0.1.7 it is a namespace of `settings.yaml`, layered over the row's config. From then on it is
 * the row's config itself, addressed by the row's id.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { SettingsNamespace, SettingsPathOp, SettingsProvider } from '@deepseek-ai/dsh-settings';
import { MissingSeamError } from '../plugin/seams.ts';
import { RouteError, type Bilingual } from '../routes/contract.ts';
import { followNamespace, type Namespace } from './namespace.ts';
import { currentConfig, type RawSettings } from './row-config.ts';

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/volatile-update'(): void;
  }
}

type AnySettingsService = Pick<SettingsProvider, 'describe' | 'mutate'> &
  Partial<Pick<SettingsProvider, 'register'>> & {
    configure?(presentation: { auto: boolean }, owner: Context['fiber']): () => void;
  };

export interface SectionAddress {
  readonly namespace: string;
  readonly rowId: string;
}

interface SectionState {
  readonly revision: number;
  /** The user's values over the row's config. */
  readonly values: RawSettings;
}

export class SettingsSection {
  /** What the row was started with. */
  readonly rowConfig: RawSettings;
  readonly #name: string;
  #source: Namespace;
  #store: { readonly service: AnySettingsService; readonly key: SettingsNamespace } | undefined;

  constructor(ctx: Context, address: SectionAddress, config: unknown, onChange: () => void) {
    this.rowConfig = currentConfig(config);
    this.#name = address.namespace;
    this.#source = { shape: () => 'map', values: () => currentConfig(config) };
    ctx.on('loader/volatile-update', onChange);

    ctx.inject(['settings'], (settingsCtx) => {
      const service: AnySettingsService = settingsCtx.settings;
      const key = (service.register ? address.namespace : address.rowId) as SettingsNamespace;
      if (service.register) {
        this.#source = followNamespace(settingsCtx, key, this.rowConfig, onChange);
      } else {
        // We bring our own page.
        settingsCtx.effect(() => service.configure?.({ auto: false }, ctx.fiber) ?? (() => undefined));
      }
      this.#store = { service, key };
      onChange();
    });
  }

  /** The same object until something changes. */
  values(): RawSettings {
    return this.#source.values();
  }

  /** Why `values` lacks what the user wrote. */
  problem(): Bilingual | null {
    if (this.#source.shape() !== 'malformed') return null;
    return {
      en: `The ${this.#name} section of settings.yaml cannot be read. Write each setting under it as an indented "key: value" line.`,
      zh: `无法读取 settings.yaml 的 ${this.#name} 部分。请把其下每项设置写成缩进的“键: 值”一行。`,
    };
  }

  read(): SectionState {
    const descriptor = this.#store?.service.describe().find(({ ns }) => ns === this.#store?.key);
    return { revision: descriptor?.revision ?? 0, values: this.values() };
  }

  /** Gives `false`, and writes nothing, if the section has moved past `revision`. */
  async write(changes: readonly SettingsPathOp[], revision: number): Promise<boolean> {
    if (this.#store === undefined) throw new MissingSeamError('settings service');
    if (this.#source.shape() !== 'map') {
      const empty = {
        en: `DSH cannot save while the line "${this.#name}:" in settings.yaml has nothing under it. Remove that line, then try again.`,
        zh: `settings.yaml 中“${this.#name}:”一行之下没有内容，DSH 无法保存。请删除这一行后重试。`,
      };
      throw new RouteError('invalid-settings', this.problem() ?? empty);
    }
    try {
      await this.#store.service.mutate(this.#store.key, changes, revision);
      return true;
    } catch (error) {
      if ((error as { code?: unknown }).code === 'SETTINGS_CONFLICT') return false;
      throw error;
    }
  }
}
