/** Prompts on hosts without `apiProxy`: a listener races the plugin's reply against the rest of the waterfall. */
import type { ApprovalOutcome, ApprovalRequest } from '@deepseek-ai/dsh-user-approval';
import type { AskUserQuestionAnswer, AskUserQuestionRequest } from '@deepseek-ai/dsh-user-questions';
import { argumentsOfCall } from './call-arguments.ts';
import type { Attendance, Ending, Prompt } from './prompt.ts';

declare module '@deepseek-ai/cordis' {
  interface Events {
    'user-questions/request'(
      request: AskUserQuestionRequest,
      next: () => Promise<AskUserQuestionAnswer>,
    ): Promise<AskUserQuestionAnswer>;
  }
}

/** What differs between the two waterfalls. */
interface Rules<Result> {
  promptOf(ended: Promise<Ending>, reply: (result: Result) => Promise<boolean>): Prompt;
  endingOf(result: Result): Ending;
  /** Whether the rest of the waterfall had nobody to ask. */
  isUnattended(result: Result): boolean;
  readonly aborted: Result;
}

export function endingOfApproval(outcome: ApprovalOutcome): Ending {
  if (outcome === 'allowed-once') return 'accepted';
  return outcome === 'rejected' ? 'rejected' : 'withdrawn';
}

export function raceApproval(
  { agent, offer }: Attendance,
  request: ApprovalRequest,
  next: () => Promise<ApprovalOutcome>,
): Promise<ApprovalOutcome> {
  return race(offer, request, () => next().catch(() => 'unavailable' as const), {
    promptOf: (ended, reply) => ({
      kind: 'approval',
      toolName: request.toolName,
      reason: request.reason,
      arguments: argumentsOfCall(agent.session, request.callId),
      ended,
      allow: () => reply('allowed-once'),
      refuse: () => reply('rejected'),
    }),
    endingOf: endingOfApproval,
    isUnattended: (outcome) => outcome === 'unavailable',
    aborted: 'cancelled',
  });
}

export async function raceQuestions(
  { offer }: Attendance,
  request: AskUserQuestionRequest,
  next: () => Promise<AskUserQuestionAnswer>,
): Promise<AskUserQuestionAnswer> {
  type Result = { readonly answer: AskUserQuestionAnswer } | { readonly error: { readonly code?: string } };
  const failure = (code: string, message: string): Result => ({
    error: Object.assign(new Error(message), { code }),
  });
  const others = (): Promise<Result> =>
    next().then(
      (answer) => ({ answer }),
      (error: unknown) => ({ error: error as { code?: string } }),
    );

  const result = await race(offer, request, others, {
    promptOf: (ended, reply) => ({
      kind: 'questions',
      questions: request.questions,
      ended,
      answer: (answers) => reply({ answer: { answers: [...answers] } }),
      refuse: () => reply(failure('ASK_CANCELLED', 'The user dismissed the question.')),
    }),
    endingOf: (result) => ('answer' in result ? 'accepted' : 'withdrawn'),
    isUnattended: (result) => 'error' in result && result.error.code === 'NO_PROVIDER',
    aborted: failure('ASK_ABORTED', 'The question was withdrawn before the user answered.'),
  });
  if ('error' in result) throw result.error as Error;
  return result.answer;
}

function race<Result>(
  offer: Attendance['offer'],
  request: { readonly signal?: AbortSignal },
  others: () => Promise<Result>,
  rules: Rules<Result>,
): Promise<Result> {
  const { signal } = request;
  if (signal?.aborted) return others();
  const decided = new AbortController();
  const { promise: result, resolve } = Promise.withResolvers<Result>();
  const reply = (first: Result): Promise<boolean> => {
    const isFirst = !decided.signal.aborted;
    resolve(first);
    decided.abort();
    return Promise.resolve(isFirst);
  };
  const ended = result.then((first) => rules.endingOf(first));

  if (!offer(rules.promptOf(ended, reply))) return others();

  signal?.addEventListener('abort', () => void reply(rules.aborted), { signal: decided.signal });
  // The page drops its prompt when this signal aborts. If the request is frozen, it only stays in sight.
  Reflect.set(request, 'signal', decided.signal);
  void others().then((theirs) => rules.isUnattended(theirs) || reply(theirs));
  return result;
}
