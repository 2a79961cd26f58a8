/** Which rows matter. A row's kind is its innermost type: that of its item, its payload or itself. */

/** Only their time and kind are of use. */
export const MARKS: ReadonlySet<string> = new Set(['user_message', 'UserMessage', 'compacted', 'Plan']);

export const CALLS: ReadonlySet<string> = new Set([
  'function_call',
  'custom_tool_call',
  'local_shell_call',
  'tool_search_call',
  'web_search_call',
  'image_generation_call',
]);

export const OUTPUTS: ReadonlySet<string> = new Set([
  'function_call_output',
  'custom_tool_call_output',
  'tool_search_output',
]);

/** Codex's own account of how a call ended, written before the output that the model sees. */
export const VERDICTS: ReadonlySet<string> = new Set([
  'CommandExecution',
  'FileChange',
  'McpToolCall',
  'DynamicToolCall',
  'CollabAgentToolCall',
  'exec_command_end',
  'patch_apply_end',
  'mcp_tool_call_end',
]);

/** Known, and either text or a repeat of another row. */
export const PASSED_OVER: ReadonlySet<string> = new Set(
  `agent_message agent_reasoning agent_reasoning_raw_content reasoning task_complete turn_complete turn_aborted
  world_state thread_settings_applied thread_goal_updated thread_name_updated thread_rolled_back context_compacted
  compaction compaction_summary context_compaction ghost_snapshot undo_completed entered_review_mode
  exited_review_mode web_search_end image_generation_end view_image_tool_call sub_agent_activity error
  inter_agent_communication inter_agent_communication_metadata guardian_assessment collab_agent_spawn_end
  collab_agent_interaction_end collab_waiting_end collab_close_end collab_resume_end dynamic_tool_call_request
  dynamic_tool_call_response AgentMessage Reasoning HookPrompt WebSearch ImageView ImageGeneration
  ContextCompaction EnteredReviewMode ExitedReviewMode SubAgentActivity Extension`.split(/\s+/),
);
