/** The panel takes the focus when the user turns to it, and gives it back to where it came from. */
import { panel } from './panel-state.ts';

export const PANEL_ID = 'tack-side-chat';
export const OPENER_ID = 'tack-side-chat-opener';

let cameFrom: Element | null = null;

export function panelHasFocus(): boolean {
  return document.getElementById(PANEL_ID)?.contains(document.activeElement) ?? false;
}

export function takeFocus(frame: HTMLElement): void {
  if (!panelHasFocus()) cameFrom = document.activeElement;
  const fields = frame.querySelectorAll<HTMLElement>('textarea:enabled, input[type="search"]');
  ([...fields].at(-1) ?? frame).focus();
  panel.focusGiven();
}

export function closePanel(): void {
  panel.close();
  if (cameFrom instanceof HTMLElement && cameFrom.isConnected && cameFrom !== document.body) cameFrom.focus();
  else document.getElementById(OPENER_ID)?.focus();
  cameFrom = null;
}
