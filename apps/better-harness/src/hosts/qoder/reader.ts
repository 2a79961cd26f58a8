/** Reads one Qoder transcript. Its rows are Claude Code's, and its IDE adds tools of its own. */
import type { Summary } from '../../transcripts/summary.ts';
import { readRows } from '../claude-rows/read-rows.ts';
import { Session } from '../claude-rows/session.ts';
import { toolTable } from '../claude-rows/tools.ts';

const QODER_TOOLS = toolTable({
  read: [
    'Read',
    'Grep',
    'Glob',
    'LS',
    'SearchCodebase',
    'read_file',
    'grep_code',
    'search_codebase',
    'list_dir',
  ],
  edit: ['Edit', 'MultiEdit', 'Write', 'SearchReplace', 'DeleteFile', 'search_replace', 'create_file'],
  shell: ['Bash', 'run_in_terminal'],
  skill: ['Skill'],
  agent: ['Agent', 'Task'],
  plan: ['ExitPlanMode', 'TodoWrite'],
});

export function readTranscript(path: string): Summary {
  return readRows(path, new Session(path, QODER_TOOLS));
}
