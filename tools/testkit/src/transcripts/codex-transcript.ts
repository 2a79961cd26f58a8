/** Writes a made-up Codex rollout, in the rows that 0.145 writes. */
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export interface CodexCall {
  readonly command: string;
  readonly output?: string;
  readonly exitCode?: number;
}

interface CodexResponse {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly calls?: readonly CodexCall[];
}

export class CodexTranscript {
  readonly id: string;
  readonly lines: string[] = [];
  readonly #cwd: string;
  readonly #total = { inputTokens: 0, outputTokens: 0 };
  #now = Date.parse('2027-01-02T09:00:00Z');

  constructor(cwd: string, meta: object = {}) {
    this.#cwd = cwd;
    this.id = this.#newId();
    this.row('session_meta', { id: this.id, cwd, cli_version: '0.145.0', source: 'cli', ...meta });
  }

  row(type: string, payload: object): this {
    this.#now += 100;
    this.lines.push(JSON.stringify({ timestamp: new Date(this.#now).toISOString(), type, payload }));
    return this;
  }

  event(type: string, fields: object = {}): this {
    return this.row('event_msg', { type, ...fields });
  }

  item(type: string, fields: object = {}): this {
    return this.row('response_item', { type, ...fields });
  }

  /** Starts a turn. `context` overrides its model and policies. */
  prompt(text: string, context: object = {}): this {
    const turn = { turn_id: this.#newId() };
    const policies = { approval_policy: 'on-request', sandbox_policy: { type: 'workspace-write' } };
    return this.event('task_started', turn)
      .row('turn_context', { ...turn, cwd: this.#cwd, ...policies, model: 'gpt-5.4', ...context })
      .item('message', { role: 'user', content: [{ type: 'input_text', text }] })
      .event('user_message', { message: text, images: [] });
  }

  respond({ inputTokens, outputTokens, calls = [] }: CodexResponse): this {
    const text = 'I look at the code.';
    this.event('agent_message', { message: text });
    this.item('message', { role: 'assistant', content: [{ type: 'output_text', text }] });
    for (const { command, output = '', exitCode = 0 } of calls) {
      const header = `Chunk ID: fb046e\nWall time: 0.4100 seconds\nProcess exited with code ${String(exitCode)}`;
      this.call('exec_command', { cmd: command }, `${header}\nOutput:\n${output}`);
    }
    this.#total.inputTokens += inputTokens;
    this.#total.outputTokens += outputTokens;
    const last_token_usage = usage({ inputTokens, outputTokens });
    const info = { total_token_usage: usage(this.#total), last_token_usage, model_context_window: 258_400 };
    return this.event('token_count', { info });
  }

  call(name: string, input: object, output: unknown): this {
    const call_id = `call_${String(this.lines.length)}`;
    this.item('function_call', { name, arguments: JSON.stringify(input), call_id });
    return this.item('function_call_output', { call_id, output });
  }

  async saveIn(home: string): Promise<string> {
    const path = join(home, 'sessions/2027/01/02', `rollout-2027-01-02T09-00-00-${this.id}.jsonl`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, `${this.lines.join('\n')}\n`);
    return path;
  }

  /** A version 7 UUID, which starts with the time. */
  #newId(): string {
    const time = this.#now.toString(16).padStart(12, '0');
    return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
  }
}

function usage({ inputTokens, outputTokens }: CodexResponse): object {
  return {
    input_tokens: inputTokens,
    cached_input_tokens: 0,
    cache_write_input_tokens: 0,
    output_tokens: outputTokens,
    reasoning_output_tokens: 0,
    total_tokens: inputTokens + outputTokens,
  };
}
