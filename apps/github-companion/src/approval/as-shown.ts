/** Much can change while a person reads the prompt. What they approved is what is done, or nothing is. */
import { hash } from 'node:crypto';
import type { Session } from '@deepseek-ai/dsh-session';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';

/** What a prompt rests on besides the arguments. Each key is a name for people, such as "The base". */
export type Premises = Readonly<Record<string, unknown>>;

/** A session runs one write at a time, so only its last prompt can be waiting. */
const lastShown = new WeakMap<Session, { readonly call: string; readonly digests: Map<string, string> }>();

/** For a tool's `intent`. */
export function rememberShown(args: object, premises: Premises, { session }: GitHub): void {
  if (session) lastShown.set(session, { call: digestOf(args), digests: digestsOf(premises) });
}

/** For its `run`, before the first write. A call that nobody was asked about passes. */
export function requireAsShown(args: object, premises: Premises, { session }: GitHub): void {
  if (session === undefined) return;
  const shown = lastShown.get(session);
  lastShown.delete(session);
  if (shown?.call !== digestOf(args)) return;
  const [changed] =
    digestsOf(premises)
      .entries()
      .find(([name, now]) => shown.digests.get(name) !== now) ?? [];
  if (changed === undefined) return;
  const message = `${changed} changed after the user was asked, so nothing was done. Look at what changed before you repeat the call.`;
  throw new Refusal(409, message, { code: 'changed_since_approval' });
}

function digestsOf(premises: Premises): Map<string, string> {
  return new Map(Object.entries(premises).map(([name, value]) => [name, digestOf(value)]));
}

function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify([value]));
}
