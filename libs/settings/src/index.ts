export type { Conflict, Edit, Path } from './edits.ts';
export { credentialRefField, proxyUrlField, serviceUrlField } from './fields.ts';
export { openSettings, Settings, type SettingsDefinition } from './settings.ts';
