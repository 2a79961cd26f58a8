export type { secretsContract } from '../credentials/contract.ts';
export { SerialQueue } from '../plugin/serial-queue.ts';
export { RouteError } from '../routes/contract.ts';
export { connect, type Api } from './connect.ts';
export { addToSlot, type ClientContext } from './slots.ts';
export { markdownLabels } from './markdown-labels.ts';
export { onCommandText } from './command-results.ts';
export { addToolView, type ToolCall } from './tool-views.ts';
export { sessionProvider } from './session-provider.ts';
export { showSession } from './show-session.ts';
export {
  conversationParts,
  useAnswerText,
  type AnswerSlotProps,
  type SessionSlotProps,
} from './conversation.ts';
export { addSidebarTab, type SidebarTabProps } from './right-sidebar.ts';
