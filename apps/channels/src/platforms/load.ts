/** An adapter and its client library are loaded only when a binding of that platform starts. */
import { BindingError } from '../bindings/problems.ts';
import type { Platform } from './platform.ts';

export async function loadPlatform(name: string): Promise<Platform> {
  switch (name) {
    case 'telegram':
      return (await import('./telegram/telegram.ts')).telegram;
    case 'discord':
      return (await import('./discord/discord.ts')).discord;
    case 'imessage':
      return (await import('./imessage/imessage.ts')).imessage;
    case 'weixin':
      return (await import('./weixin/weixin.ts')).weixin;
    default:
      throw new BindingError('unsupported', name);
  }
}
