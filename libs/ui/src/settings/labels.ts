/** Names a setting as its page does. */
import type { Fault } from '@dsh-tack/host/contract';
import { commonText } from '../language/common-text.ts';

/** By the key of each field, at whatever depth that is. */
export type Labels = Readonly<Record<string, string>>;

/** A place with no field on the page keeps the name that it has in the settings file. */
export function labelOf(path: Fault['path'], labels: Labels): string {
  const depth = path.findLastIndex((step) => Object.hasOwn(labels, step));
  const [key = '', position] = path.slice(depth);
  const label = labels[key];
  if (depth < 0 || label === undefined) return path.join('.');
  return typeof position === 'number' ? commonText.now().itemOf(label, position + 1) : label;
}
