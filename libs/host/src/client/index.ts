export type { SecretStatus, secretsContract } from '../credentials/contract.ts';
export { RouteError } from '../routes/contract.ts';
export { connect, type Api } from './connect.ts';
export { addToSlot, type ClientContext, type SlotEntry } from './slots.ts';
export { markdownLabels, type MarkdownLabels } from './markdown-labels.ts';
