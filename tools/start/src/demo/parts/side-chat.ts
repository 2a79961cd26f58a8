/** The side chat's demo. */
import type { StartDemoPart } from '../part.ts';
import { reply } from './side-chat/replies.ts';

export const start: StartDemoPart = () =>
  Promise.resolve({
    title: 'Side chat: ask beside the running agent',
    steps: [
      'In a new session, send `Plan a 15% discount for cart.js`, or any other percentage.',
      'Send `/side What is the main agent planning?`. A panel opens, and its answer names your percentage. Drag the panel by its title, and resize it by its edges.',
      'In the panel, ask `Apply it for me`. That is refused, since a side chat is read-only. Pick Ask under the box and ask again: a card shows the change. Close the panel to see the badge, reload the page, then open it and allow the change.',
      'In the main session, send `Plan a 20% discount instead`. The panel says that main is ahead. Press Catch up and ask `What would an $80 cart cost?`.',
      "Press Send to main under that answer. It joins main's draft, for you to send or not.",
      "Select a few words of main's plan, press Ask about this, and ask `Where is this from?`.",
      'Restart DSH from the guide and reload the page. The chat is still there, and in All side chats. Press Keep as session to go on with it as a normal session.',
    ],
    reply,
  });
