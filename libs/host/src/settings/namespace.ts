/**
 * One namespace of `settings.yaml`, on hosts before 0.1.7.
 * Commenting out a section's last key leaves `name:`, which is no map. The host then refuses to register the
 * namespace, or keeps its old values and tells no plugin, so we look at the section's shape ourselves.
 */
import type { Context } from '@deepseek-ai/cordis';
import type { SettingsNamespace, SettingsScope } from '@deepseek-ai/dsh-settings';
import Schema from '@deepseek-ai/schemastery';
import { createLog } from '../plugin/log.ts';
import type { RawSettings } from './row-config.ts';

const LOOK_EVERY_MS = 1000;

// Other plugins kept a token under this key. Marking it keeps a leftover one out of the host's own replies.
const ANY_SECTION = Schema.object({ token: Schema.any().role('secret') });

/** A section that is absent counts as a map. */
type SectionShape = 'map' | 'empty' | 'malformed';

export interface Namespace {
  shape(): SectionShape;
  /** The user's values over `base`, or `base` alone while the section is no map. */
  values(): RawSettings;
}

export function followNamespace(
  ctx: Context,
  key: SettingsNamespace,
  base: RawSettings,
  onChange: () => void,
): Namespace {
  let scope: SettingsScope<RawSettings> | undefined;
  let seen: SectionShape | undefined;

  const register = (): void => {
    const registered = ctx.settings.register(key, ANY_SECTION, { base });
    ctx.effect(() => registered.watch(onChange));
    scope = registered;
  };
  const hasChanged = (): boolean => {
    const before = seen;
    seen = shapeOf((ctx.settings as unknown as { document?: RawSettings }).document?.[key]);
    if (seen === before) return false;
    try {
      if (seen === 'map' && scope === undefined) register();
    } catch (error) {
      createLog(ctx).warn(`Could not read the ${key} settings`, error);
    }
    return true;
  };

  hasChanged();
  ctx.effect(() => {
    const timer = setInterval(() => hasChanged() && onChange(), LOOK_EVERY_MS).unref();
    return () => clearInterval(timer);
  });
  return {
    shape: () => (seen === 'empty' || (seen === 'map' && scope !== undefined) ? seen : 'malformed'),
    values: () => (seen === 'map' && scope !== undefined ? scope.get() : base),
  };
}

function shapeOf(section: unknown): SectionShape {
  if (section === null) return 'empty';
  return section === undefined || Object.getPrototypeOf(section) === Object.prototype ? 'map' : 'malformed';
}
