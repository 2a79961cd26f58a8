export {
  accessibilityViolations,
  openApp,
  openSession,
  openSettingsPage,
  screenshot,
} from './browser/app-page.ts';
export { findChromium } from './browser/chromium.ts';
export { afterTest, cleanUp, scratchFolder } from './cleanup.ts';
export type { DiskFault, DiskFaultOptions } from './disk/fault.ts';
export { eventually } from './eventually.ts';
export { startCommand, startDemo, type Demo } from './host/demo.ts';
export { HostProcess } from './host/host-process.ts';
export { installPlugins, runInstaller, writeRows, type Profile, type Row } from './host/profile.ts';
export { startHost, TestHost, type HostOptions } from './host/test-host.ts';
export { TestSession, type Turn } from './host/test-session.ts';
export type { ModelRequest } from './model/request.ts';
export { ScriptedModel, type ModelReply, type Script } from './model/scripted-model.ts';
export { findNode20 } from './node-20.ts';
export { APPS, REPOSITORY, sharedFile, tarballOf, TEST_CACHE, type AppName } from './paths.ts';
export { startRegistry, type Registry } from './registry/start-registry.ts';
export { CodexTranscript, type CodexCall } from './transcripts/codex-transcript.ts';
export { CopilotTranscript, type CopilotCall } from './transcripts/copilot-transcript.ts';
export { ClaudeTranscript, type ClaudeCall } from './transcripts/claude-transcript.ts';
export { unpack } from './unpack.ts';
