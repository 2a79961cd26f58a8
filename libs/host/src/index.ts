export { agentService } from './agents/agent-service.ts';
export { onAssistantChunk } from './agents/live-chunks.ts';
export { currentModel } from './agents/model-choice.ts';
export {
  createAgent,
  forkAgent,
  resumeAgent,
  type AgentPlan,
  type OwnedAgent,
} from './agents/owned-agent.ts';
export { onCredentialChange } from './credentials/changes.ts';
export { serveSecrets } from './credentials/secret-routes.ts';
export { addCommand } from './plugin/add-command.ts';
export { afterBoot } from './plugin/after-boot.ts';
export { describeIssues, describeIssuesInBoth, faultsOf } from './plugin/issues.ts';
export { createLog, type Log } from './plugin/log.ts';
export { MissingSeamError, service } from './plugin/seams.ts';
export { SerialQueue } from './plugin/serial-queue.ts';
export { RouteError, type Bilingual } from './routes/contract.ts';
export { routesOf, serveRoutes, serveRoutesOnFirstUse, type Handlers, type Routes } from './routes/serve.ts';
export { answerLineage, lineageOf, rootSessionOf } from './sessions/lineage.ts';
export { eventsOf, isSeeded, listStoredSessions, readSession, type SessionLog } from './sessions/log.ts';
export { personMessage, pluginMessage, textOf, toolResultOf } from './sessions/messages.ts';
export { RowConfig } from './settings/row-config.ts';
export { SettingsSection, type SectionAddress } from './settings/section.ts';
export { parametersOf } from './tools/parameters.ts';
export { openRecords, type Records } from './storage/records.ts';
export { defineTool, parseArguments } from './tools/define-tool.ts';
export { permissionsOf } from './sessions/permissions.ts';
export { streamThroughPi } from './models/pi-bridge.ts';
export { TranslatedHistory } from './models/translated-history.ts';
export { ModelFailure, registerProvider, type ModelProvider } from './models/provider.ts';
export { automaticCompactionOf } from './agents/compaction.ts';
export { cancelAgent } from './agents/cancel.ts';
export { mountSchedule } from './agents/schedule.ts';
export { PromptDesk } from './prompts/prompt-desk.ts';
export type { Answer, ApprovalPrompt, Ending, Prompt, Question } from './prompts/prompt.ts';
export { hostSharp } from './plugin/sharp.ts';
export { mayWriteFiles } from './sessions/file-sandbox.ts';
export { OnDemand } from './plugin/on-demand.ts';
export { onFirstUse } from './plugin/on-first-use.ts';
export { presetIdOf } from './agents/presets.ts';
export { forkForUser } from './agents/user-fork.ts';
export { logPathOf } from './sessions/log-path.ts';
export { storedToolsOf } from './tools/stored-tools.ts';
export { profileFolderOf } from './plugin/profile-folder.ts';
export { deepSeekSearch, runningWebRow } from './search/web-search.ts';
