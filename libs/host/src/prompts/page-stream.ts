/**
 * Prompts on hosts that have `apiProxy`: we read the web page's own stream, and reply as a page does.
 * That stream carries every event of every session, so there is at most one, and only while it is held.
 */
import type { ApiProxy, MuxFrame, RpcRequest, RpcResult } from '@deepseek-ai/dsh-host-apiproxy';
import type { Log } from '../plugin/log.ts';
import { argumentsOfCall } from './call-arguments.ts';
import type { Attendance, Ending, Prompt } from './prompt.ts';
import { endingOfApproval } from './waterfalls.ts';

type Frame = RpcRequest<MuxFrame>;
type Request = Extract<MuxFrame, { type: 'approval/requested' | 'question/requested' }>;
type Respond = (result: RpcResult<unknown>) => Promise<boolean>;

export class PageStream {
  readonly #attendances: ReadonlyMap<string, Attendance>;
  readonly #log: Log;
  /** By the id that the host names when the prompt is resolved. */
  readonly #open = new Map<string, (ending: Ending) => void>();
  #holds = 0;
  #reading = new AbortController();

  constructor(attendances: ReadonlyMap<string, Attendance>, log: Log) {
    this.#attendances = attendances;
    this.#log = log;
  }

  /** The result lets go. A new stream starts with the prompts that are waiting, so a late hold misses none. */
  hold(api: ApiProxy): () => void {
    if (this.#holds++ === 0) {
      this.#reading = new AbortController();
      this.#read(api, this.#reading.signal).catch((error: unknown) =>
        this.#log.warn('Prompts can be answered only in the web page', error),
      );
    }
    return () => {
      if (--this.#holds === 0) this.#reading.abort();
    };
  }

  async #read(api: ApiProxy, signal: AbortSignal): Promise<void> {
    const opening = { rpcId: crypto.randomUUID() as Frame['rpcId'], payload: {} };
    for await (const { rpcId, payload } of api.events.mux(opening, signal)) {
      if (signal.aborted) return;
      if (payload.type === 'approval/requested' || payload.type === 'question/requested')
        this.#offer(api, rpcId, payload);
      else if (payload.type === 'approval/resolved')
        this.#open.get(payload.approvalId)?.(endingOfApproval(payload.outcome));
      else if (payload.type === 'question/resolved')
        this.#open.get(payload.questionRpcId)?.(payload.outcome === 'answered' ? 'accepted' : 'withdrawn');
    }
  }

  #offer(api: ApiProxy, rpcId: Frame['rpcId'], request: Request): void {
    const attendance = this.#attendances.get(request.sessionId);
    if (attendance === undefined) return;
    const id = request.type === 'approval/requested' ? request.approvalId : rpcId;
    const { promise: ended, resolve } = Promise.withResolvers<Ending>();
    const release = this.hold(api);
    this.#open.set(id, (ending) => {
      this.#open.delete(id);
      release();
      resolve(ending);
    });
    const respond: Respond = async (result) =>
      (await api.respond({ type: 'client-response', rpcId, result })).accepted;
    attendance.offer(promptOf(request, attendance, ended, respond));
  }
}

function promptOf(request: Request, { agent }: Attendance, ended: Promise<Ending>, respond: Respond): Prompt {
  const reply = (value: object): Promise<boolean> =>
    respond({ ok: true, value: { sessionId: request.sessionId, ...value } });
  if (request.type === 'question/requested') {
    return {
      kind: 'questions',
      questions: request.questions,
      ended,
      answer: (answers) => reply({ answer: { answers } }),
      refuse: () => respond({ ok: false, error: { code: 'cancelled', message: 'Dismissed.', details: {} } }),
    };
  }
  const { approvalId, toolName, reason, callId } = request;
  return {
    kind: 'approval',
    toolName,
    reason,
    arguments: argumentsOfCall(agent.session, callId),
    ended,
    allow: () => reply({ approvalId, outcome: 'allowed-once' }),
    refuse: () => reply({ approvalId, outcome: 'rejected' }),
  };
}
