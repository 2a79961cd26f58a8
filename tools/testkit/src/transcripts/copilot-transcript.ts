/** Writes a made-up session in the layout and key order of Copilot CLI 1.0.102. */
import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from '../libraries.ts';

export interface CopilotCall {
  readonly name: string;
  readonly arguments?: object;
  readonly output?: string;
  /** Of a shell command. */
  readonly exitCode?: number;
  /** The code of a tool's own error, such as `failure` or `denied`. */
  readonly error?: string;
}

export interface CopilotResponse {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens?: number;
  readonly model?: string;
  readonly calls?: readonly CopilotCall[];
}

export class CopilotTranscript {
  readonly id: string = randomUUID();
  readonly lines: string[] = [];
  readonly #cwd: string;
  #now: number;
  #lastEventId: string | null = null;
  #requests = 0;

  constructor(cwd: string, startTime = '2027-01-02T09:00:00.000Z') {
    this.#cwd = cwd;
    this.#now = Date.parse(startTime);
    const identity = { sessionId: this.id, version: 1, producer: 'copilot-agent', copilotVersion: '1.0.102' };
    this.event('session.start', { ...identity, startTime, context: { cwd } });
  }

  /** Each event comes a second after the one before, unless this moves the clock. */
  at(time: string): this {
    this.#now = Date.parse(time);
    return this;
  }

  event(type: string, data: object = {}, envelope: object = {}): this {
    const id = randomUUID();
    const timestamp = new Date(this.#now).toISOString();
    this.lines.push(JSON.stringify({ type, data, id, timestamp, parentId: this.#lastEventId, ...envelope }));
    this.#lastEventId = id;
    this.#now += 1000;
    return this;
  }

  prompt(content: string): this {
    return this.event('user.message', { content, transformedContent: content, messageId: randomUUID() });
  }

  respond({ calls = [], model = 'gpt-5.4', cacheReadTokens = 0, ...tokens }: CopilotResponse): this {
    const turn = { interactionId: randomUUID(), turnId: String(this.#requests) };
    const accounting = { sourceSessionId: this.id, sequence: ++this.#requests, usageId: randomUUID() };
    const toolRequests = calls.map(({ name, arguments: given = {} }) => ({
      toolCallId: randomUUID(),
      name,
      arguments: given,
    }));

    this.event('assistant.turn_start', turn);
    this.event('session.usage_record', {
      usage: { model, ...tokens, cacheReadTokens, cacheWriteTokens: 0, accounting },
    });
    this.event('assistant.message', {
      messageId: randomUUID(),
      model,
      content: 'On it.',
      toolRequests,
      ...turn,
    });
    for (const { toolCallId, name, arguments: given } of toolRequests) {
      this.event('tool.execution_start', { toolCallId, toolName: name, arguments: given, model });
    }
    calls.forEach((call, index) => {
      this.event('tool.execution_complete', {
        toolCallId: toolRequests[index]?.toolCallId,
        model,
        ...turn,
        ...resultOf(call),
      });
    });
    return this.event('assistant.turn_end', { turnId: turn.turnId });
  }

  /** Gives the session's folder. */
  async saveIn(home: string): Promise<string> {
    const folder = join(home, 'session-state', this.id);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'events.jsonl'), `${this.lines.join('\n')}\n`);
    await writeFile(join(folder, 'workspace.yaml'), stringify({ id: this.id, cwd: this.#cwd }));
    return folder;
  }
}

function resultOf({ output = '', exitCode, error }: CopilotCall): object {
  if (error !== undefined) return { success: false, error: { message: output, code: error } };
  if (exitCode === undefined) return { success: true, result: { content: output, detailedContent: output } };
  const content = `${output}\n<shellId: 0 completed with exit code ${exitCode}>`;
  return { shellExecution: { exitCode }, success: true, result: { content, detailedContent: content } };
}
