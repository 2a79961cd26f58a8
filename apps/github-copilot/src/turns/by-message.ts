/**
 * What was worked out from a message, which never changes and comes again with every request.
 * The host keeps a message in its log after a summary has replaced it, so weak keys alone would let nothing go.
 */
import type { Message } from '@deepseek-ai/dsh-llm';

const all: ByMessage<unknown>[] = [];

/** For a module's own constant, since each one stays. */
export class ByMessage<Value> {
  #values = new WeakMap<Message, Value>();

  constructor() {
    all.push(this);
  }

  /** For after a compaction. Other sessions work theirs out once more, which is little beside a summary. */
  static forgetAll(): void {
    for (const each of all) each.#values = new WeakMap();
  }

  get(message: Message): Value | undefined {
    return this.#values.get(message);
  }

  set(message: Message, value: Value): void {
    this.#values.set(message, value);
  }
}
