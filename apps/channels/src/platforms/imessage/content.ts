/** What the sender of an iMessage meant, without what Apple adds to it. */
import type { AttachmentInfo, Message } from '@photon-ai/advanced-imessage/grpc';
import type { Attachment, Content } from '../incoming.ts';
import { lateRefOf } from './downloads.ts';

/** Marks the place of an attachment in the text. Dictation leaves stray ones too. */
const PLACEHOLDER = '\uFFFC';

const LINK_PREVIEW = 'com.apple.messages.URLBalloonProvider';

/** Tapbacks, Focus replies, notices of changes to the chat, and messages that were taken back. */
export function isNoise(message: Message): boolean {
  return (
    message.itemType !== 'normal' ||
    message.isSystemMessage ||
    message.isServiceMessage ||
    message.isAutoReply ||
    Boolean(message.reactionTargetGuid) ||
    message.dateRetracted !== undefined
  );
}

/** `body` replaces the message's text. */
export function contentOf(message: Message, body = message.content.text ?? ''): Content {
  const { balloonBundleId, miniApp } = message.content;
  const text = linesOf(message.subject, body);
  const files = message.content.attachments.filter(isShown);
  const unusable = (what: string): Content => ({ text, attachments: [], unusable: what });

  if (message.isCorrupt) return unusable('a damaged message');
  if (message.isAudioMessage)
    return text ? { text, attachments: [] } : unusable('an audio message with no transcript');
  if (files.some(({ isSticker }) => isSticker)) return unusable('a sticker');
  if (miniApp?.url && /^https?:\/\//i.test(miniApp.url)) {
    // The card's picture comes as an attachment.
    return {
      text: linesOf(text, miniApp.layout?.caption, miniApp.layout?.subcaption, miniApp.url),
      attachments: [],
    };
  }
  if (balloonBundleId && balloonBundleId !== LINK_PREVIEW)
    return unusable('a drawing or a card of an iMessage app');
  if (balloonBundleId)
    return text ? { text, attachments: files.map(attachmentOf) } : unusable('a link with no address');
  return { text, attachments: [...files.map(attachmentOf), ...lateAttachmentsOf(message, text)] };
}

function linesOf(...lines: (string | undefined)[]): string {
  const cleaned = lines.map((line = '') => line.replace(/\uFFFC+/g, ' ').trim());
  return [...new Set(cleaned)].filter(Boolean).join('\n');
}

/** The icon and the picture of a link's preview are attachments too. */
function isShown({ isHidden, fileName }: AttachmentInfo): boolean {
  return !isHidden && !fileName.endsWith('.pluginPayloadAttachment');
}

function attachmentOf({ guid, fileName, mimeType, totalBytes }: AttachmentInfo): Attachment {
  const kind = mimeType.startsWith('image/') ? 'image' : 'file';
  return { kind, ref: guid, name: fileName || undefined, size: totalBytes || undefined };
}

/** A message can be announced before Apple has listed its attachments. */
function lateAttachmentsOf({ guid, content, partCount = 1 }: Message, text: string): Attachment[] {
  const marked = (content.text ?? '').split(PLACEHOLDER).length - 1;
  const expected = text === '' ? marked : Math.min(marked, partCount - 1);
  const places = Array.from({ length: expected }, (_, place) => place).slice(content.attachments.length);
  return places.map((place) => ({ kind: 'file', ref: lateRefOf(guid, place) }));
}
