/** Claude Code's own tools. */
import { toolTable } from '../claude-rows/tools.ts';

export const CLAUDE_TOOLS = toolTable({
  read: ['Read', 'Grep', 'Glob', 'LS', 'NotebookRead'],
  edit: ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'],
  shell: ['Bash', 'PowerShell'],
  skill: ['Skill'],
  agent: ['Agent', 'Task'],
  plan: ['ExitPlanMode', 'TodoWrite', 'TaskCreate', 'TaskUpdate'],
});
