/** The page's way to the plugin's other half. */
import { connect, type secretsContract } from '@dsh-tack/host/client';
import type { Path, SettingsEditor } from '@dsh-tack/settings/client';
import type { Binding, ChannelSettings, contract } from '../contract.ts';

export const PLUGIN = 'dsh-channels';

export type Editor = SettingsEditor<ChannelSettings>;

export const api = connect<typeof contract>(PLUGIN);

export const secrets = connect<typeof secretsContract>(`${PLUGIN}/secrets`);

/** Where a binding, or one of its fields, is in the settings. */
export function pathOf({ id }: Binding, field?: keyof Binding): Path {
  return field === undefined ? ['bindings', id] : ['bindings', id, field];
}
