/** An album comes as one message for each item, with nothing to mark the last. It becomes one task. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { LedgerFile } from '../ledger/ledger-file.ts';
import type { Change, Receipt } from '../ledger/ledger.ts';
import { isSameChat } from '../platforms/chat.ts';
import { amend, enqueue } from '../receipts/receipts.ts';

/** Without a new item for this long, the album is taken to be whole. */
const QUIET_MS = 1000;

export function enqueueOrJoinAlbum(item: Receipt): Change {
  return (ledger) => {
    const first = ledger.receipts.find(
      ({ album, chat, state }) =>
        state === 'queued' && album && album === item.album && isSameChat(chat, item.chat),
    );
    if (first === undefined) return enqueue(item)(ledger);
    const content = {
      text: [first.content.text, item.content.text].filter(Boolean).join('\n\n'),
      quote: first.content.quote ?? item.content.quote,
      attachments: [...new Map([first, item].flatMap(attachmentsOf)).values()],
      unusable: first.content.unusable ?? item.content.unusable,
    };
    return amend(first, { content })(ledger);
  };
}

/** Nothing if this item has joined an earlier one. An item that comes after this is a task of its own. */
export async function wholeAlbum(
  ledger: LedgerFile,
  item: Receipt,
  signal: AbortSignal,
): Promise<Receipt | undefined> {
  const stored = (): Receipt | undefined => ledger.current.receipts.find(({ id }) => id === item.id);
  await ledger.update();
  for (let before: Receipt | undefined; stored() !== before;) {
    before = stored();
    await sleep(QUIET_MS, undefined, { signal });
  }
  await ledger.update(amend(item, { album: undefined }));
  return stored();
}

/** Each item of an album that is a reply brings the media that it replies to. */
function attachmentsOf({ content }: Receipt): [string, Receipt['content']['attachments'][number]][] {
  return content.attachments.map((attachment) => [attachment.ref, attachment]);
}
