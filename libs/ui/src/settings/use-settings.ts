import { useEffect, useSyncExternalStore } from 'react';
import { SettingsEditor } from '@dsh-tack/settings/client';

/** Editors outlive their pages, so closing the settings dialog loses no draft. */
const editors = new Map<string, SettingsEditor<unknown>>();

function editorOf(namespace: string): SettingsEditor<unknown> {
  const editor = editors.get(namespace) ?? new SettingsEditor(namespace);
  editors.set(namespace, editor);
  return editor;
}

/** The editor of one namespace. The component renders again whenever its state changes. */
export function useSettings<Value>(namespace: string): SettingsEditor<Value> {
  const editor = editorOf(namespace);
  useSyncExternalStore(editor.subscribe, editor.getState);

  useEffect(() => {
    const refresh = (): void => void editor.refresh();
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [editor]);

  return editor as SettingsEditor<Value>;
}
