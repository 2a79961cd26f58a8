/**
 * One plugin's section of the host's settings, unchecked.
 * Before DSH 0.1.7 it is a namespace of `settings.yaml`, layered over the row's config. From then on it is
 * the row's config itself, addressed by the row's id.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { SettingsNamespace, SettingsPathOp, SettingsProvider } from '@deepseek-ai/dsh-settings';
import Schema from '@deepseek-ai/schemastery';
import { MissingSeamError } from '../plugin/seams.ts';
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

export interface SectionState {
  readonly revision: number;
  /** The user's values over the row's config. */
  readonly values: RawSettings;
}

// Other plugins kept a token under this key. Marking it keeps a leftover one out of the host's own replies.
const ANY_SECTION = Schema.object({ token: Schema.any().role('secret') });

export class SettingsSection {
  /** What the row was started with. */
  readonly rowConfig: RawSettings;
  #values: () => RawSettings;
  #store: { readonly service: AnySettingsService; readonly key: SettingsNamespace } | undefined;

  constructor(ctx: Context, address: SectionAddress, config: unknown, onChange: () => void) {
    this.rowConfig = currentConfig(config);
    this.#values = () => currentConfig(config);
    ctx.on('loader/volatile-update', onChange);

    ctx.inject(['settings'], (settingsCtx) => {
      const service: AnySettingsService = settingsCtx.settings;
      const key = (service.register ? address.namespace : address.rowId) as SettingsNamespace;
      if (service.register) {
        const scope = service.register(key, ANY_SECTION, { base: this.rowConfig });
        this.#values = () => scope.get();
        settingsCtx.effect(() => scope.watch(onChange));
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
    return this.#values();
  }

  read(): SectionState {
    const descriptor = this.#store?.service.describe().find(({ ns }) => ns === this.#store?.key);
    return { revision: descriptor?.revision ?? 0, values: this.values() };
  }

  /** Gives `false`, and writes nothing, if the section has moved past `revision`. */
  async write(changes: readonly SettingsPathOp[], revision: number): Promise<boolean> {
    if (this.#store === undefined) throw new MissingSeamError('settings service');
    try {
      await this.#store.service.mutate(this.#store.key, changes, revision);
      return true;
    } catch (error) {
      if ((error as { code?: unknown }).code === 'SETTINGS_CONFLICT') return false;
      throw error;
    }
  }
}
