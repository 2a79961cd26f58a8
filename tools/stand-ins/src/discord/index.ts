export type { Bot, Writing } from './bot.ts';
export { snowflake, type Channel, type Message } from './model.ts';
export { rateLimit, Refusal } from './refusal.ts';
export { startRig } from './rig.ts';
export { CREATE_MESSAGE, type Call } from './routes.ts';
export { DiscordStandIn, type Fault } from './stand-in.ts';
