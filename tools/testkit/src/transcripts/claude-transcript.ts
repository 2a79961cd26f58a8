/** Writes a made-up session in the layout and key order of Claude Code 2.1. */
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface ClaudeCall {
  readonly name: string;
  readonly input?: object;
  readonly output?: string;
  readonly isError?: boolean;
  /** More fields for the result's row, such as `permissionDecision`. */
  readonly row?: object;
}

export interface ClaudeResponse {
  /** Apart from the cache, as Claude counts it. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens?: number;
  readonly model?: string;
  readonly calls?: readonly ClaudeCall[];
}

export class ClaudeTranscript {
  readonly id: string = randomUUID();
  readonly lines: string[] = [];
  readonly #cwd: string;
  #now: number;
  #parentUuid: string | null = null;

  constructor(cwd: string, startTime = '2027-01-02T09:00:00.000Z') {
    this.#cwd = cwd;
    this.#now = Date.parse(startTime);
  }

  /** A row of the conversation, a second after the one before. Its id and time stand between the two parts. */
  row(opening: object, closing: object = {}): this {
    const uuid = randomUUID();
    this.lines.push(
      JSON.stringify({
        parentUuid: this.#parentUuid,
        isSidechain: false,
        ...opening,
        uuid,
        timestamp: new Date(this.#now).toISOString(),
        ...closing,
        userType: 'external',
        entrypoint: 'cli',
        cwd: this.#cwd,
        sessionId: this.id,
        version: '2.1.358',
        gitBranch: 'main',
      }),
    );
    this.#parentUuid = uuid;
    this.#now += 1000;
    return this;
  }

  prompt(content: unknown, closing: object = {}): this {
    return this.row({ type: 'user', message: { role: 'user', content } }, closing);
  }

  /** One row for each block, of which only the last has the whole output count. */
  respond({ calls = [], model = 'claude-sonnet-4-5', ...tokens }: ClaudeResponse): this {
    const id = `msg_${randomUUID()}`;
    const uses = calls.map(({ name, input = {} }) => ({ type: 'tool_use', id: randomUUID(), name, input }));
    [{ type: 'text', text: 'On it.' }, ...uses].forEach((block, index) => {
      const usage = {
        input_tokens: tokens.inputTokens,
        cache_creation_input_tokens: 0,
        cache_read_input_tokens: tokens.cacheReadTokens ?? 0,
        output_tokens: index === uses.length ? tokens.outputTokens : Math.min(2, tokens.outputTokens),
      };
      const message = { id, type: 'message', role: 'assistant', model, content: [block] };
      this.row({ message: { ...message, stop_reason: null, usage }, requestId: id, type: 'assistant' });
    });
    calls.forEach(({ output: content = '', isError = false, row }, index) => {
      const tool_use_id = uses[index]?.id;
      const block = isError
        ? { type: 'tool_result', content, is_error: true, tool_use_id }
        : { tool_use_id, type: 'tool_result', content };
      this.prompt([block], { toolUseResult: isError ? `Error: ${content}` : { stdout: content }, ...row });
    });
    return this;
  }

  /** Gives the transcript's path. */
  async saveIn(home: string): Promise<string> {
    const folder = join(home, 'projects', this.#cwd.replace(/[^A-Za-z0-9]/g, '-'));
    const path = join(folder, `${this.id}.jsonl`);
    await mkdir(folder, { recursive: true });
    await writeFile(path, `${this.lines.join('\n')}\n`);
    return path;
  }
}
