import type { KeyboardEvent } from 'react';

const IME_KEY_CODE = 229;

/** Whether the key belongs to an input method, where Enter picks a candidate and Escape drops it. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari marks the closing key in no other way.
  return nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
}
