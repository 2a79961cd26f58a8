/** Workspace files can change while a person reads the prompt. What they approved is what is committed, or nothing is. */
import { hash } from 'node:crypto';
import type { Session } from '@deepseek-ai/dsh-session';
import type { GitHub } from '../api/connector.ts';
import { blobSha } from '../files/blobs.ts';
import { refused, type Push, type Wish } from './push.ts';

/** A session runs one write at a time, so only its last prompt can be waiting. */
const lastShown = new WeakMap<Session, { readonly call: string; readonly files: string }>();

export function rememberShown(push: Push, wishes: readonly Wish[], { session }: GitHub): void {
  if (session) lastShown.set(session, { call: digestOf(push), files: digestOfFiles(wishes) });
}

export function requireAsShown(push: Push, wishes: readonly Wish[], { session }: GitHub): void {
  if (session === undefined) return;
  const shown = lastShown.get(session);
  lastShown.delete(session);
  if (shown?.call === digestOf(push) && shown.files !== digestOfFiles(wishes))
    throw refused('The workspace files changed after the user was asked. Repeat the call.', 409);
}

function digestOfFiles(wishes: readonly Wish[]): string {
  return digestOf(wishes.map(({ path, executable, bytes }) => [path, executable, bytes && blobSha(bytes)]));
}

function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value));
}
