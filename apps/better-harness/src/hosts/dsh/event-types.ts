/** The events of DSH 0.1.0-rc.8 that add nothing to a summary. Any other that is not used counts as unknown. */

export const PASSED_OVER: ReadonlySet<string> = new Set(
  `assistant/chunk text-chunks reasoning-chunks tool-call-chunks agent-preset/selected agent/inbox/spliced
  approval/policy command/done command/run compaction/prune feedback/record goal/change hook/invoked llm/retry
  llm/retry-started permission/preset request/context request/header schedule/change session/end-seed session/title
  session/title-llm-request step/end step/start subagent/descriptor team/member team/message/delivered
  team/message/queued team/task tool-workflow/agent-end tool-workflow/agent-start tool-workflow/run-end
  tool-workflow/run-start turn/end web/deepseek-search-llm-request`.split(/\s+/),
);
