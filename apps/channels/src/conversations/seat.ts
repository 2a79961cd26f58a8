/** What a feature that works beside a conversation may know of it. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Channel } from '../bindings/channel.ts';
import type { Chat } from '../platforms/chat.ts';
import type { Addressee } from '../receiving/access.ts';

/** A turn whose reply goes to the chat. It is the same object for as long as the turn lasts. */
export interface ChatTurn {
  /** Who gave the task. Nobody, when a schedule or a background job started the turn. */
  readonly senderId: string | undefined;
  /** Aborts when the turn ends, is stopped, or loses its binding. */
  readonly ended: AbortSignal;
}

export interface Seat {
  readonly channel: Channel;
  readonly chat: Chat;
  /** Who began the conversation. */
  readonly founderId: string | undefined;
  readonly agent: Agent;
  /** Nothing while the agent is idle, or works for the web page. */
  turn(): ChatTurn | undefined;
  /** For while the agent waits for a person. The result ends the pause. */
  pauseTyping(): () => void;
}

export function addresseeOf({ chat, founderId }: Seat, { senderId = founderId }: ChatTurn): Addressee {
  return { chat, senderId };
}

/** The agent outlives the conversation, so the result must undo every registration. */
export type Attend = (seat: Seat) => () => unknown;
