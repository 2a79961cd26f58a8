/** Ctrl+' turns to the panel and back. Chrome, Edge, Firefox and Safari give it no meaning, nor does DSH. */
import { closePanel, panelHasFocus } from '../panel/focus.ts';
import { panel } from '../panel/panel-state.ts';
import { askAbout, selectedInMain } from './ask-about.ts';

export const SHORTCUT = { label: "Ctrl+'", aria: "Control+'" };

export function onShortcut(event: KeyboardEvent): void {
  // The key's place counts too, for layouts that have no apostrophe or make it a dead key.
  const isOurs =
    event.ctrlKey && !event.altKey && !event.metaKey && (event.key === "'" || event.code === 'Quote');
  if (!isOurs || event.repeat || event.isComposing || panel.get().sessionId === undefined) return;
  if (document.querySelector('[aria-modal="true"]')) return;
  event.preventDefault();

  const selected = selectedInMain();
  if (selected) askAbout(selected.text);
  else if (panelHasFocus()) closePanel();
  else panel.open();
}
