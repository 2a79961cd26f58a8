/**
 * Turns a chat's own events into changes of its feed. No raw event goes further than this.
 * A stored log and a live agent take the same path, so a chat looks the same after a restart.
 */
import type { ContentBlock, StreamChunk } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-llm-retry';
import type { SessionEvent, SessionEventMap } from '@deepseek-ai/dsh-session';
import { textOf, toolResultOf } from '@dsh-tack/host';
import { shownAs } from '../composer/message.ts';
import { Notes, topicOf } from '../fork/notes.ts';
import { Tally } from '../usage/tally.ts';
import type { Feed } from './feed.ts';
import { Inbox } from './inbox.ts';
import type { Answer } from './rows.ts';
import { setbackOf } from './setbacks.ts';
import type { Presenters } from './tool-cards.ts';
import { toolRow, type LoggedCall } from './tool-rows.ts';

export class Recorder {
  readonly feed: Feed;
  readonly inbox = new Inbox();
  readonly notes = new Notes();
  readonly #tally: Tally;
  /** By the index of their rows, since a model can repeat an id. */
  readonly #running = new Map<number, LoggedCall>();
  #nextSeq: number;

  constructor(feed: Feed, inherited: readonly SessionEvent[]) {
    this.feed = feed;
    this.#tally = new Tally(inherited);
    this.#nextSeq = inherited.length;
  }

  replay(events: readonly SessionEvent[], presenters: Presenters): void {
    for (const event of events) {
      if (event.type === 'assistant/chunk') this.hear(event.data.chunk);
      this.record(event, presenters);
    }
    this.feed.set({ activity: 'idle' });
  }

  /** Takes in what the log has gained while no agent was reporting. */
  recordMissed(log: readonly SessionEvent[]): void {
    this.replay(log.slice(this.#nextSeq), () => undefined);
  }

  hear(chunk: StreamChunk): void {
    if (chunk.type === 'text-delta') this.feed.publish({ type: 'chunk', part: 'text', text: chunk.text });
    if (chunk.type === 'reasoning-delta')
      this.feed.publish({ type: 'chunk', part: 'reasoning', text: chunk.text });
    // The host drops a failed attempt, and a retry starts the answer again.
    if (chunk.type === 'finish' && 'failure' in chunk.reason) this.feed.publish({ type: 'clear-arriving' });
  }

  record(event: SessionEvent, presenters: Presenters): void {
    this.#nextSeq = event.seq + 1;
    this.notes.record(event);
    this.#tally.record(event);
    if (this.#tally.usage !== this.feed.state.usage) this.feed.set({ usage: this.#tally.usage });

    switch (event.type) {
      case 'agent/inbox/spliced':
        this.#spliced(event.data);
        break;
      case 'assistant/message':
        this.#answered(answerOf(event.data.message.content));
        break;
      case 'tool/call':
        this.#running.set(this.feed.rows.length, event.data);
        this.feed.add(toolRow(event.data, presenters(event.data.name)));
        break;
      case 'tool/result':
        this.#finished(event.data, presenters);
        break;
      case 'compaction/summary':
        this.feed.add({ kind: 'mark', mark: 'compacted' });
        break;
      case 'llm/retry':
        this.feed.set({ activity: 'retrying' });
        break;
      case 'llm/retry-started':
        this.feed.set({ activity: 'working' });
        break;
      case 'turn/end': {
        // When DSH stops in mid-answer, the words so far never become a message.
        this.#answered(this.feed.state.arriving);
        const setback = setbackOf(event.data.reason);
        if (setback) this.feed.add(setback);
        break;
      }
      default:
    }
  }

  #spliced(splice: SessionEventMap['agent/inbox/spliced']): void {
    if (splice.inserted.some((message) => topicOf(message) === 'catch-up')) {
      this.feed.add({ kind: 'mark', mark: 'caught-up' });
    }
    for (const message of this.inbox.splice(splice)) this.feed.add({ kind: 'question', ...shownAs(message) });
    this.feed.set({ waiting: this.inbox.waiting });
  }

  #answered({ reasoning, text }: Answer): void {
    this.feed.publish({ type: 'clear-arriving' });
    if ((text + reasoning).trim() !== '') this.feed.add({ kind: 'answer', reasoning, text });
  }

  #finished({ message, meta }: SessionEventMap['tool/result'], presenters: Presenters): void {
    const outcome = toolResultOf(message);
    // Compaction logs shortened results for calls that ended long ago.
    const running = this.#running.entries().find(([, { callId }]) => callId === outcome?.callId);
    if (!outcome || !running) return;
    const [index, call] = running;
    this.#running.delete(index);
    const result = {
      content: [...outcome.content],
      isError: outcome.isError,
      ...(meta !== undefined && { meta }),
    };
    this.feed.publish({ type: 'row', index, row: toolRow(call, presenters(call.name), result) });
  }
}

function answerOf(content: readonly ContentBlock[]): Answer {
  const reasoning = content.map((block) => (block.type === 'reasoning' ? block.text : '')).join('');
  return { reasoning, text: textOf(content) };
}
