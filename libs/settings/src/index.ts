export type { Edit } from './edits.ts';
export { credentialRefField, proxyUrlField, serviceUrlField } from './fields.ts';
export { openSettings, Settings } from './settings.ts';
