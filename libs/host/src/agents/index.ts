/** For running an agent. It is apart from the main entry, since the bundler loads all that is used of that at boot. */
export { PromptDesk } from '../prompts/prompt-desk.ts';
export { createAgent, forkAgent, resumeAgent, type AgentPlan, type OwnedAgent } from './owned-agent.ts';
