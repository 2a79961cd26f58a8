/** The page's way to the plugin's other half. */
import { connect } from '@dsh-tack/host/client';
import type { SettingsEditor } from '@dsh-tack/settings/client';
import type { BindingStatus, ChannelSettings, Choices, contract } from '../contract.ts';

export const PLUGIN = 'dsh-channels';

export type Editor = SettingsEditor<ChannelSettings>;

export const api = connect<typeof contract>(PLUGIN);

export function loadStatus(signal: AbortSignal): Promise<readonly BindingStatus[]> {
  return api.call('status', {}, signal);
}

export function loadChoices(signal: AbortSignal): Promise<Choices> {
  return api.call('choices', {}, signal);
}
