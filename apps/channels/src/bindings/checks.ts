/** What can be wrong with a binding's settings that the schema does not know, since it depends on the platform. */
import type { Binding } from '../contract.ts';
import type { Platform } from '../platforms/platform.ts';
import { BindingError } from './problems.ts';
import { isRounded, unknownKeysOf } from './settings.ts';

export function checkBinding(binding: Binding, platform: Platform): void {
  const { owners, destinations, accountId = '', startCursor } = binding;
  const unknownKeys = unknownKeysOf(binding);
  if (unknownKeys.length > 0) throw new BindingError('unknown-setting', unknownKeys.join(', '));

  const rounded = [...owners, ...destinations, accountId, startCursor ?? ''].find(isRounded);
  if (rounded !== undefined) throw new BindingError('unquoted-id', rounded);

  const badOwner = owners.find((owner) => platform.userIdOf(owner) === undefined);
  if (badOwner !== undefined) throw new BindingError('bad-owner', badOwner);
  if (startCursor !== undefined && !platform.cursorOf(startCursor)) throw new BindingError('bad-cursor');
}
