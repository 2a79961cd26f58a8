/** The rows that Claude Code and Qoder are known to write, and that hold nothing to count. */

export const PASSED_OVER: ReadonlySet<unknown> = new Set([
  // Requests as they were sent, which repeat whole messages.
  'api-request',
  'api-request-blob',
  'api-request-route',
  'api-request-shape',
  'call-started',
  'progress',
  'tools-used',
  // The state of the session and its window.
  'agent-color',
  'agent-name',
  'agent-setting',
  'ai-title',
  'atis-latch',
  'attribution-snapshot',
  'content-replacement',
  'custom-title',
  'file-history-snapshot',
  'last-prompt',
  'mode',
  'permission-mode',
  'pr-link',
  'queue-operation',
  'summary',
  'tag',
  'worktree-state',
  // Qoder's own.
  'runtime-config',
  'session_meta',
  'workspace-directories',
]);
