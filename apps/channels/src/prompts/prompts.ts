/** The approvals and questions that are open in the chats of one run. */
import type { Channel } from '../bindings/channel.ts';
import type { Attend } from '../conversations/seat.ts';
import type { Inbound, Tap } from '../platforms/incoming.ts';

export class Prompts {
  constructor(_channel: Channel) {}

  readonly attend: Attend = () => () => undefined;

  /** Anyone's tap gets here, a stranger's too. It returns at once. */
  tapped(_tap: Tap): void {}

  /**
   * Takes an owner's message that is not a command. If it is an answer and not a task, the result gives that answer.
   * The result is called once the message is marked as seen on disk.
   */
  answerIn(_message: Inbound): (() => void) | undefined {
    return undefined;
  }

  /** Call it once the run's signal has aborted. */
  async close(): Promise<void> {}
}
