/** The form that all three protocols are read into and written from. */
import type { CopilotUsage, Tokens } from '../billing.ts';

export type Item =
  | { readonly kind: 'system' | 'user' | 'assistant'; readonly text: string }
  | { readonly kind: 'call'; readonly id: string; readonly text: string }
  | { readonly kind: 'result'; readonly id: string; readonly text: string }
  /** A seal is the opaque part of some reasoning: its signature, or its encrypted content. */
  | { readonly kind: 'reasoning'; readonly seal: string; readonly text: string };

export interface Conversation {
  readonly items: readonly Item[];
  /** Only Responses has them. */
  readonly itemIds?: readonly string[];
  readonly toolNames: readonly string[];
  readonly hasImage: boolean;
  readonly effort: string | undefined;
  readonly thinkingBudget?: number | undefined;
  readonly maxOutputTokens: number | undefined;
  /** Whether the request makes a model that can reason return its reasoning. */
  readonly getsReasoning: boolean;
}

export interface Answer {
  readonly model: string;
  readonly reasoning: { readonly text: string; readonly seal: string } | undefined;
  readonly newId: () => string;
  readonly text: Iterable<string> | AsyncIterable<string>;
  readonly toolCalls: readonly { readonly id: string; readonly name: string; readonly json: string }[];
  /** Call it once the text is written. Without `copilot_usage`, the reply has no receipt. */
  settle(): { readonly tokens: Tokens; readonly copilot_usage: CopilotUsage | undefined };
}

export interface Protocol {
  /** Throws an `ApiError` for a request that the service would not take. */
  read(body: unknown): Conversation;
  write(answer: Answer): AsyncIterable<string>;
}

export class ApiError extends Error {
  readonly status: number;
  /** Without one, the body is bare text. */
  readonly code: string | undefined;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }

  get body(): string {
    const { message, code } = this;
    return `${code === undefined ? message : JSON.stringify({ error: { message, code } })}\n`;
  }
}

export type Content =
  string | null | undefined | readonly { readonly type?: string; readonly text?: string }[];

export function textIn(content: Content): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('');
}

export function holdsImage(content: Content): boolean {
  return typeof content !== 'string' && (content ?? []).some(({ type }) => type?.includes('image'));
}

export function namedEvent(type: string, fields: object): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
}

/** Arguments arrive in pieces. */
export function halves(json: string): string[] {
  const characters = Array.from(json);
  return [characters.splice(0, characters.length >> 1).join(''), characters.join('')];
}
