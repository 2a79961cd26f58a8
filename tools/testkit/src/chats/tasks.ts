/**
 * Tasks whose every trace can be counted. Each is written as `task <name>`.
 * A name that starts with `long` has an answer of several messages, and one that starts with `tool` runs a command first.
 */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelRequest, WireMessage } from '../model/request.ts';
import type { ModelReply } from '../model/scripted-model.ts';

/** A file of the workspace, to which each run of a task's command adds its name. */
export const TOOL_LOG = 'tool-runs';

/** Each paragraph is short enough that every message of an answer has the mark of one. */
const LONG_PARAGRAPHS = 12;
const FILLER = ' and so on'.repeat(70);

/** How the plugin tells the model to leave the tasks of a turn that was cut off. */
const CUT_OFF = 'Do not go on with its requests';

export function doTasks(request: ModelRequest): ModelReply {
  const toolCalls = freshTasksOf(request)
    .filter((name) => name.startsWith('tool'))
    .map((name) => ({
      name: 'bash',
      arguments: { command: `echo ${name} >> ${TOOL_LOG}`, description: 'Note the run' },
    }));
  if (toolCalls.length > 0) return { toolCalls };
  const open = tasksAfter(request, ({ role, tool_calls }) => role === 'assistant' && !tool_calls?.length);
  return { text: open.map(answerOf).join('\n\n') };
}

/** The tasks that this request puts before the model to begin. One that is begun twice is in two requests. */
export function freshTasksOf(request: ModelRequest): string[] {
  return tasksAfter(request, ({ role }) => role === 'assistant');
}

export function answerOf(name: string): string {
  if (!name.startsWith('long')) return `done-${name}-0`;
  return Array.from({ length: LONG_PARAGRAPHS }, (_, index) => `done-${name}-${index}${FILLER}`).join('\n\n');
}

/** One mark for each paragraph of an answer that the text holds. */
export function marksIn(text: string): string[] {
  return text.match(/\bdone-[\w-]+/g) ?? [];
}

export async function toolRunsIn(workspace: string): Promise<string[]> {
  return (await readFile(join(workspace, TOOL_LOG), { encoding: 'utf8', flag: 'a+' })).match(/.+/g) ?? [];
}

export function timesIn(list: readonly string[], wanted: string): number {
  return list.filter((item) => item === wanted).length;
}

function tasksAfter(
  { body: { messages } }: ModelRequest,
  isBoundary: (message: WireMessage) => boolean,
): string[] {
  const start = messages.findLastIndex(
    (message) => isBoundary(message) || JSON.stringify(message.content).includes(CUT_OFF),
  );
  return messages
    .slice(start + 1)
    .filter(({ role }) => role === 'user')
    .flatMap(({ content }) => JSON.stringify(content).match(/(?<="task )[\w-]+(?=")/g) ?? []);
}
