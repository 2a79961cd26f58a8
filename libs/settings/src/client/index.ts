export type { Conflict, Path } from '../edits.ts';
export { SettingsEditor } from './editor.ts';
