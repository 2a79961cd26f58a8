/** An adapter and its client library are loaded only when a binding of that platform starts. */
import { BindingError } from '../bindings/problems.ts';
import type { Platform } from './platform.ts';

export async function loadPlatform(name: string): Promise<Platform> {
  if (name === 'telegram') return (await import('./telegram/telegram.ts')).telegram;
  throw new BindingError('unsupported', name);
}
