/** Reads one Cursor transcript into its summary. It holds what was asked for, and nothing of how it ended. */
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { GapTally } from '../../transcripts/gaps.ts';
import { linesOf } from '../../transcripts/lines.ts';
import { parseRecord } from '../../transcripts/records.ts';
import { skillsNamedIn } from '../../transcripts/skill-files.ts';
import { StepLog } from '../../transcripts/step-log.ts';
import type { Place, Summary } from '../../transcripts/summary.ts';
import { callOf, PLAN_TOOLS } from './tool-calls.ts';

const ATTACHED_SKILLS = /^\s*<manually_attached_skills>(.*?)<\/manually_attached_skills>/s;

export function readTranscript(path: string): Summary {
  const at = Math.floor(statSync(path).mtimeMs);
  const isSubagent = basename(dirname(path)) === 'subagents';
  const log = new StepLog();
  const gaps = new GapTally();
  let startedAt: number | null = null;
  let unknownEvents = 0;
  for (const line of linesOf(path)) {
    const record = parseRecord(line);
    if (record === 'blank') continue;
    const { type, role = type, message } = fieldsOf(record);
    if (typeof role !== 'string') {
      gaps.add(record === 'oversized-line' ? record : 'unreadable-line', line.number);
      continue;
    }
    startedAt = at;
    const { content } = fieldsOf(message);
    const blocks = Array.isArray(content) ? content.map(fieldsOf) : [{ text: content }];
    const place = { at, line: line.number };
    if (role === 'assistant') addCalls(log, blocks, place);
    else if (role === 'user' && !isSubagent) addPrompt(log, blocks, place);
    else if (role !== 'user' && role !== 'turn_ended') unknownEvents += 1;
  }
  return { startedAt, steps: log.finish(), requests: [], runs: [], gaps: gaps.list(), unknownEvents };
}

function addPrompt(log: StepLog, blocks: readonly Fields[], place: Place): void {
  if (blocks.some(({ type }) => type === 'tool_result')) return;
  log.note('prompt', place);
  for (const { text } of blocks) {
    const attached = typeof text === 'string' ? ATTACHED_SKILLS.exec(text)?.[1] : undefined;
    for (const skill of skillsNamedIn(attached ?? '')) log.note('skill', place, skill);
  }
}

function addCalls(log: StepLog, blocks: readonly Fields[], place: Place): void {
  for (const { type, name, input } of blocks) {
    if (type !== 'tool_use') continue;
    const call = callOf(name, input, place);
    // No result will come, so each call ends the one before.
    log.start(null, call);
    const plan = PLAN_TOOLS.get(name);
    if (plan !== undefined) log.note('plan', place, plan, 'unknown');
    const { path } = fieldsOf(input);
    if ((name === 'Read' || name === 'ReadFile') && typeof path === 'string')
      for (const skill of skillsNamedIn(path)) log.note('skill', place, skill, 'unknown');
  }
}
