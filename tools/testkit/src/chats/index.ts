export { Fleet, PLATFORMS, type Bot, type BotStatus, type Platform, type StoredLedger } from './fleet.ts';
export { answerOf, doTasks, freshTasksOf, marksIn, timesIn, TOOL_LOG, toolRunsIn } from './tasks.ts';
