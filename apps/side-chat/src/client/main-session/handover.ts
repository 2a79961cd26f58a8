/** What leaves a side chat for the host's own screens: text for main's draft, or the whole chat as a session. */
import { RouteError, showSession, type ClientContext } from '@dsh-tack/host/client';
import type { Badge } from '../../contract.ts';
import { api } from '../api.ts';
import { panel } from '../panel/panel-state.ts';
import { Store } from '../store.ts';
import { text } from './text.ts';

export interface Parcel {
  readonly mainId: string;
  readonly text: string;
}

/** Only a component of a session can write to its draft, so text waits here until that session shows. */
class Outbox extends Store<{ readonly parcels: readonly Parcel[] }> {
  add(parcel: Parcel): void {
    this.set({ parcels: [...this.get().parcels, parcel] });
  }

  remove(parcel: Parcel): void {
    this.set({ parcels: this.get().parcels.filter((other) => other !== parcel) });
  }
}

export const outbox = new Outbox({ parcels: [] });

let host: ClientContext | undefined;

export function handOverTo(ctx: ClientContext): void {
  host = ctx;
}

/** Adds the text after what is typed in main's composer, and turns to main if another session is showing. */
export async function sendToMain(mainId: string, text: string): Promise<void> {
  const { sessionId } = panel.get();
  if (sessionId !== mainId) {
    const { tab } = panel;
    await show(mainId);
    if (tab) panel.place(mainId, tab);
  }
  outbox.add({ mainId, text });
}

/** Copies the chat into a normal session, and turns to it. Its refusals are those of `keep`. */
export async function keepAsSession(chatId: string): Promise<void> {
  const { sessionId } = await api.call('keep', { chatId });
  await show(sessionId);
  panel.close();
}

/** Opens the panel on a chat that is known only by its badge: beside the session that is showing, or else its own. */
export async function turnToChat({ chatId, mainId }: Badge): Promise<void> {
  const { sessionId, row } = panel.get();
  const isIt = (chat: { chatId: string }): boolean => chat.chatId === chatId;
  const tab = row.tabs.find(isIt) ?? (await api.call('list', { mainId })).find(isIt);
  if (sessionId === undefined) await show(mainId);
  if (tab) panel.place(sessionId ?? mainId, tab);
  panel.open();
}

async function show(sessionId: string): Promise<void> {
  if (host && (await showSession(host, sessionId))) return;
  throw new RouteError('not-shown', text.now().notShown);
}
