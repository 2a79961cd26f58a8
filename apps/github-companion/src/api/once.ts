/** Makes something with one request. If the reply is lost, the thing is looked for and never sent again. */
import { UnconfirmedWrite } from './errors.ts';

/** GitHub's times are whole seconds, and come from more than one of its machines. */
const CLOCK_SLACK_MS = 2000;

/** Whether something was made since the write was sent, by the clock of the reply that listed it. */
type IsNew = (
  createdAt: string | null | undefined,
  headers: { readonly date?: string | undefined },
) => boolean;

export interface OneWrite<Made> {
  send(): Promise<Made>;
  /** Reads a list, because the search index lags behind. */
  find(isNew: IsNew): Promise<Made | undefined>;
  /** For the model, when `find` does not settle it. */
  readonly howToCheck: string;
}

export const RECOVERED = "GitHub's reply was lost, and the change was confirmed by reading.";

export async function once<Made>(write: OneWrite<Made>): Promise<{ made: Made; recovered: boolean }> {
  const sentAt = performance.now();
  try {
    return { made: await write.send(), recovered: false };
  } catch (error) {
    if (!(error instanceof UnconfirmedWrite)) throw error;
    const isNew: IsNew = (createdAt, { date = '' }) =>
      Date.parse(createdAt ?? '') >= Date.parse(date) - (performance.now() - sentAt) - CLOCK_SLACK_MS;
    // A look-up that fails leaves the outcome just as unknown as one that finds nothing.
    const made = await write.find(isNew).catch(() => undefined);
    if (made === undefined) throw new UnconfirmedWrite(write.howToCheck);
    return { made, recovered: true };
  }
}

/** A gateway can answer for GitHub with JSON of its own, and a plain error would invite a second write. */
export function confirmed<Reply extends object>(reply: Reply, key: keyof Reply): Reply {
  if (!Object.hasOwn(Object(reply) as object, key)) throw new UnconfirmedWrite();
  return reply;
}
