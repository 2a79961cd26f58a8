/** One session in the format of each coding agent. In every turn the agent reads a file and runs a check. */
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import { ClaudeTranscript, CodexTranscript, CopilotTranscript } from '@dsh-tack/testkit';
import { times, type Inputs } from '../../inputs.ts';

interface Turn {
  readonly prompt: string;
  readonly path: string;
  readonly command: string;
  readonly output: string;
  readonly exitCode: number;
}

/** Gives the folder that the floor reads. */
type Writer = (home: string, workspace: string, turns: readonly Turn[]) => Promise<string>;

const TOKENS = { inputTokens: 20_000, outputTokens: 300 };
const START = Date.parse('2027-01-02T09:00:00Z');

export function turnsOf(count: number, inputs: Inputs): Turn[] {
  const output = inputs.code(60);
  return times(count, (turn) => ({
    ...{ prompt: inputs.line(), path: `src/${inputs.name()}.js`, command: `npm test -- ${inputs.name()}` },
    ...{ output, exitCode: turn % 3 },
  }));
}

/** The testkit's transcripts differ only in how a call is spelled. */
interface Transcript<Call> {
  prompt(text: string): this;
  respond(response: typeof TOKENS & { calls?: Call[] }): this;
  saveIn(home: string): Promise<unknown>;
}

function writerOf<Call>(
  Format: new (workspace: string) => Transcript<Call>,
  callsOf: (turn: Turn) => NoInfer<Call>[],
): Writer {
  return async (home, workspace, turns) => {
    const transcript = new Format(workspace);
    for (const turn of turns) {
      transcript
        .prompt(turn.prompt)
        .respond({ ...TOKENS, calls: callsOf(turn) })
        .respond(TOKENS);
    }
    await transcript.saveIn(home);
    return home;
  };
}

const copilot = writerOf(CopilotTranscript, ({ path, command, output, exitCode }) => [
  { name: 'view', arguments: { path }, output },
  { name: 'bash', arguments: { command }, output, exitCode },
]);

const claude = writerOf(ClaudeTranscript, ({ path, command, output, exitCode }) => {
  const isError = exitCode !== 0;
  return [
    { name: 'Read', input: { file_path: path }, output },
    {
      name: 'Bash',
      input: { command },
      output: isError ? `Exit code ${exitCode}\n${output}` : output,
      isError,
    },
  ];
});

const codex = writerOf(CodexTranscript, ({ path, command, output, exitCode }) => [
  { command: `cat ${path}`, output },
  { command, output, exitCode },
]);

/** Cursor records no results. */
const cursor: Writer = async (home, workspace, turns) => {
  const rows = turns.flatMap(({ prompt, path, command }) => [
    { role: 'user', message: { content: [{ type: 'text', text: prompt }] } },
    { role: 'assistant', message: { content: [{ type: 'tool_use', name: 'Read', input: { path } }] } },
    { role: 'assistant', message: { content: [{ type: 'tool_use', name: 'Shell', input: { command } }] } },
  ]);
  await save(
    join(home, 'projects', slugOf(workspace), 'agent-transcripts', `${randomUUID()}.jsonl`),
    linesOf(rows),
  );
  return home;
};

const qwen: Writer = async (home, cwd, turns) => {
  const sessionId = randomUUID();
  const usageMetadata = { promptTokenCount: TOKENS.inputTokens, candidatesTokenCount: TOKENS.outputTokens };
  const call = (name: string, args: object, output: string, id = randomUUID()): object[] => [
    {
      type: 'assistant',
      model: 'qwen3-coder',
      message: { role: 'model', parts: [{ functionCall: { id, name, args } }] },
      usageMetadata,
    },
    {
      type: 'tool_result',
      message: { role: 'user', parts: [{ functionResponse: { id, name, response: { output } } }] },
    },
  ];
  const rows = turns
    .flatMap(({ prompt, path, command, output, exitCode }) => [
      { type: 'user', message: { role: 'user', parts: [{ text: prompt }] } },
      ...call('read_file', { file_path: path }, output),
      ...call('run_shell_command', { command }, `Output: ${output}\nExit Code: ${exitCode}\nSignal: (none)`),
    ])
    .map((row, second) => ({
      uuid: randomUUID(),
      sessionId,
      timestamp: new Date(START + second * 1000),
      cwd,
      ...row,
    }));
  await save(join(home, 'projects', slugOf(cwd), 'chats', `${sessionId}.jsonl`), linesOf(rows));
  return home;
};

/** A Zstandard frame for each turn. The floor gets the same rows uncompressed. */
const dsh: Writer = async (home, cwd, turns) => {
  const id = `session-${randomUUID()}`;
  let seq = 0;
  const event = (type: string, data: object): object => ({ type, seq, time: START + seq++ * 1000, data });
  const call = (name: string, input: object, text: string, callId = randomUUID()): object[] => [
    event('assistant/message', { message: { source: { model: 'deepseek-chat' } }, usage: TOKENS }),
    event('tool/call', { callId, name, arguments: JSON.stringify(input) }),
    event('tool/result', {
      message: { content: [{ toolCallId: callId, content: [{ type: 'text', text }] }] },
    }),
  ];
  const batches = [
    [{ type: 'session', version: 0, id, createdAt: START, cwd }],
    ...turns.map(({ prompt, path, command, output, exitCode }) => [
      event('user/message', { source: { kind: 'user' }, content: [{ type: 'text', text: prompt }] }),
      ...call('read', { file_path: path }, output),
      ...call('bash', { command }, exitCode === 0 ? output : `${output}\n[exit code: ${exitCode}]`),
    ]),
  ].map(linesOf);
  const frames = Buffer.concat(batches.map((batch) => zstdCompressSync(batch)));
  await save(join(home, 'sessions', `-${slugOf(cwd)}--`, id, 'session.jsonl.zstd'), frames);
  await save(join(home, 'plain/session.jsonl'), batches.join(''));
  return join(home, 'plain');
};

/** Qoder writes the rows of Claude Code. */
export const WRITERS = { copilot, claude, codex, cursor, qwen, qoder: claude, dsh };

export async function save(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

function linesOf(rows: readonly object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

function slugOf(workspace: string): string {
  return workspace.replace(/[^A-Za-z0-9]/g, '-');
}
