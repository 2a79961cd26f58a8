/** The Channels page of a host, in Chromium. */
import { openApp, openSettingsPage } from '@dsh-tack/testkit';

export const CHINESE_AND_DARK = { locale: 'zh-CN', colorScheme: 'dark' };
export const NARROW = { width: 560, height: 900 };

export async function openChannels(host, options = {}) {
  const page = await openApp(host, options);
  const open = () => openSettingsPage(page, options.locale ? '消息渠道' : 'Channels');
  const content = await open();
  return { page, content, open, ...partOf(content) };
}

export function partOf(scope) {
  const button = (name) => scope.getByRole('button', { name, exact: true });
  return {
    button,
    press: (name) => button(name).click(),
    field: (label) => scope.getByLabel(label, { exact: true }),
    sees: (text) => scope.getByText(text).first().waitFor(),
    unfold: (summary) => scope.locator('summary', { hasText: summary }).click(),
  };
}

export const savedBindings = async (host) => (await host.call('dsh-channels/settings/read')).value.bindings;

export const hasFocus = (locator) => locator.evaluate((element) => element.matches(':focus'));
