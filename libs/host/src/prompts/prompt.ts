/** What an agent waits for a person to decide, in a form that is the same on every host. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { AskUserQuestionAnswerItem, AskUserQuestionItem } from '@deepseek-ai/dsh-user-questions';

export type Question = AskUserQuestionItem;
export type Answer = AskUserQuestionAnswerItem;

/** `accepted` is allowed or answered. `withdrawn` is a stop, or questions that were dismissed. */
export type Ending = 'accepted' | 'rejected' | 'withdrawn';

/** Each way to reply gives whether it was the first. A later one changes nothing. */
interface Waiting {
  /** Settles whichever side replied, and never rejects. */
  readonly ended: Promise<Ending>;
  /** Rejects an approval, or dismisses questions. */
  refuse(): Promise<boolean>;
}

export interface ApprovalPrompt extends Waiting {
  readonly kind: 'approval';
  readonly toolName: string;
  readonly reason: string | undefined;
  /** What the tool will get. Nothing if the log cannot tell for certain. */
  readonly arguments: unknown;
  allow(): Promise<boolean>;
}

interface QuestionsPrompt extends Waiting {
  readonly kind: 'questions';
  readonly questions: readonly Question[];
  /** One for each question, in order, with exact labels. A single choice has a label or `custom`, never both. */
  answer(answers: readonly Answer[]): Promise<boolean>;
}

export type Prompt = ApprovalPrompt | QuestionsPrompt;

export interface Attendance {
  readonly agent: Agent;
  /** Gives whether it takes the prompt. The web page gets it either way. */
  readonly offer: (prompt: Prompt) => boolean;
}
