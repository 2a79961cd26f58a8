/** Turns what the host logs and streams into changes of the view. No raw event goes further than this. */
import type {} from '@deepseek-ai/dsh-agent';
import type { ContentBlock, StreamChunk } from '@deepseek-ai/dsh-llm';
import type {} from '@deepseek-ai/dsh-llm-retry';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { textOf, toolResultOf } from '@dsh-tack/host';
import { setbackOf } from './setbacks.ts';
import { finishedCall, startedCall } from './tool-rows.ts';
import { applyChange, EMPTY_VIEW, type Answer, type Change, type Row, type View } from './view.ts';

const CLEAR_ARRIVING: Change = { type: 'clear-arriving' };

/** The view of a chat that is not running, from its own events. */
export function viewOf(events: readonly SessionEvent[]): View {
  const view = events.reduce((sofar, event) => {
    const changes =
      event.type === 'assistant/chunk' ? changesOfChunk(event.data.chunk) : changesOf(sofar, event);
    return changes.reduce(applyChange, sofar);
  }, EMPTY_VIEW);
  return { ...view, activity: 'idle' };
}

export function changesOf(view: View, event: SessionEvent): Change[] {
  const added = (rows: readonly Row[]): Change[] =>
    rows.map((row, offset) => ({ type: 'row', index: view.rows.length + offset, row }));

  switch (event.type) {
    // A question shows from when it is accepted: a turn that is stopped early never logs it as a message.
    case 'agent/inbox/spliced':
      return added(
        event.data.inserted
          .filter(({ source }) => source.kind === 'user')
          .map(({ id, content }) => ({
            kind: 'question',
            id,
            text: textOf(content),
            quote: '',
            attachments: [],
          })),
      );
    case 'assistant/message':
      return [CLEAR_ARRIVING, ...added(rowsOf(answerOf(event.data.message.content)))];
    case 'tool/call':
      return added([startedCall(event.data)]);
    case 'tool/result': {
      const outcome = toolResultOf(event.data.message);
      // Compaction logs shortened results for calls that ended long ago.
      const index = view.rows.findLastIndex(
        (row) => row.kind === 'tool' && row.state === 'running' && row.callId === outcome?.callId,
      );
      const row = view.rows[index];
      return outcome && row?.kind === 'tool' ? [{ type: 'row', index, row: finishedCall(row, outcome) }] : [];
    }
    case 'llm/retry':
      return [{ type: 'state', state: { activity: 'retrying' } }];
    case 'llm/retry-started':
      return [{ type: 'state', state: { activity: 'working' } }];
    case 'turn/end': {
      const setback = setbackOf(event.data.reason);
      // When DSH stops in mid-answer, the words so far never become a message.
      return [CLEAR_ARRIVING, ...added([...rowsOf(view.arriving), ...(setback ? [setback] : [])])];
    }
    default:
      return [];
  }
}

export function changesOfChunk(chunk: StreamChunk): Change[] {
  switch (chunk.type) {
    case 'text-delta':
      return [{ type: 'chunk', part: 'text', text: chunk.text }];
    case 'reasoning-delta':
      return [{ type: 'chunk', part: 'reasoning', text: chunk.text }];
    // The host drops a failed attempt, and a retry starts the answer again.
    case 'finish':
      return 'failure' in chunk.reason ? [CLEAR_ARRIVING] : [];
    default:
      return [];
  }
}

function answerOf(content: readonly ContentBlock[]): Answer {
  const reasoning = content.map((block) => (block.type === 'reasoning' ? block.text : '')).join('');
  return { reasoning, text: textOf(content) };
}

function rowsOf({ reasoning, text }: Answer): Row[] {
  return (text + reasoning).trim() === '' ? [] : [{ kind: 'answer', reasoning, text }];
}
