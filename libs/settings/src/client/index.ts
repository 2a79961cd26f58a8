export type { Snapshot } from '../contract.ts';
export { startsWith, valueAt, type Conflict, type Path } from '../edits.ts';
export { SettingsEditor, type EditorState, type SavePhase } from './editor.ts';
