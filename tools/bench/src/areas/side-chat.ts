/** Side chats beside main sessions of growing size, against the host's own calls and its own conversation. */
import { startHost, type TestHost, type TestSession } from '@dsh-tack/testkit';
import type { Area, Measurement } from '../measurement.ts';
import { measureAccounts } from './side-chat/accounts.ts';
import { measureFirstRequest } from './side-chat/first-request.ts';
import { measureLongChat } from './side-chat/long-chat.ts';
import { measurePage } from './side-chat/page.ts';

/** With the events that frame a turn, this makes about 130. */
const CHUNKS_PER_TURN = 118;
const EVENTS_PER_TURN = 130;

export const measure: Area = async ({ quick }) => {
  // Agents are released at once, as the baseline's are, so that neither side runs in a fuller heap.
  const host = await startHost({
    plugins: ['side-chat'],
    rows: [{ id: 'side-chat', config: { idleMinutes: 0 } }],
  });
  const rounds = quick ? 15 : 25;
  const titles: string[] = [];
  const measurements: Measurement[] = [];

  for (const events of quick ? [100, 2600] : [100, 2600, 26_000]) {
    const title = `${events.toLocaleString('en')} events`;
    const main = await sessionOf(host, events, title);
    titles.push(title);
    measurements.push(...(await measureFirstRequest(host, main, title, rounds)));
    measurements.push(...(await measureAccounts(host, main, title)));
  }
  return [...measurements, ...(await measurePage(host, titles, rounds)), ...(await measureLongChat(quick))];
};

async function sessionOf(host: TestHost, events: number, title: string): Promise<TestSession> {
  const session = await host.newSession();
  host.model.script = () => ({ text: Array<string>(Math.min(CHUNKS_PER_TURN, events - 20)).fill('word ') });
  for (let turn = 0; turn < events / EVENTS_PER_TURN; turn += 1) await session.ask(`Turn ${turn}`);
  await host.rpc('session.rename', { sessionId: session.id, title });
  return session;
}
