export type { Bot, Writing } from './bot.ts';
export { serveChatPage, type Person } from './chat-page.ts';
export type { Shown } from './chats.ts';
export { Refusal } from './refusal.ts';
export { startRig } from './rig.ts';
export { TelegramStandIn, type Call, type Fault } from './stand-in.ts';
