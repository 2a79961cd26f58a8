/** The QR logins that the settings page has under way. What they need is loaded by the first. */
import type { Context } from '@deepseek-ai/cordis';
import type { Settings } from '@dsh-tack/settings';
import type { ChannelSettings, LoginStep } from '../contract.ts';

export class Logins {
  constructor(_ctx: Context, _settings: Settings<ChannelSettings>) {}

  async *start(_bindingId: string, _signal: AbortSignal): AsyncIterable<LoginStep> {}

  verify(_bindingId: string, _digits: string): void {}
}
