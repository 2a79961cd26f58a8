/** Fills messages with blocks of Markdown. Sends are scarce, so each message is filled before the next begins. */
import { plain, type RichText } from '../../rendering/rich-text.ts';
import { cutWithin } from '../../rendering/split.ts';

/** Where Tencent's client splits. */
export const MAX_LENGTH = 4000;

/** With less room than this, a block starts in the next message. */
const MIN_ROOM = 200;

export interface Block {
  readonly text: string;
  /** A stretch of `text`, with the marks that it needs in a message of its own. */
  readonly write: (from: number, to: number) => string;
  /** Such a block is cut only if no message could hold it. */
  readonly staysWhole?: boolean;
}

export function pack(blocks: readonly Block[]): RichText[] {
  const messages: string[] = [];
  let open = '';
  const close = (): void => {
    messages.push(open);
    open = '';
  };
  for (const block of blocks) {
    const { length } = block.text;
    const wholeLength = block.staysWhole && length <= MAX_LENGTH ? block.write(0, length).length : Infinity;
    if (wholeLength <= MAX_LENGTH && open.length + wholeLength > MAX_LENGTH) close();
    let from = 0;
    do {
      if (MAX_LENGTH - open.length < Math.min(MIN_ROOM, wholeLength)) close();
      const to = endWithin(block, from, MAX_LENGTH - open.length);
      if (to !== undefined) open += `${block.write(from, to)}\n`;
      if (to !== length) close();
      from = to ?? from;
    } while (from < length);
  }
  close();
  return messages
    .filter((text) => text.trim() !== '')
    .map((text) => plain(text.trimEnd().replace(/^\n+/, '')));
}

/** The marks' length depends on where the cut falls, so the stretch shrinks until the two fit together. */
function endWithin({ text, write }: Block, from: number, room: number): number | undefined {
  for (let size = room; size >= 2;) {
    const ahead = text.slice(from, from + size + 2);
    const taken = ahead.length <= size ? ahead.length : cutWithin(ahead, size);
    const written = write(from, from + taken).length;
    if (written <= room) return from + taken;
    size = Math.floor((taken * room) / written);
  }
  return undefined;
}
