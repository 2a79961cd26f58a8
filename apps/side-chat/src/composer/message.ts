/**
 * A question with its quote and files as one message for the model, and back again for the page.
 * Quotes and files go as JSON strings, in which the host finds no `@session` mention and no `/skill`.
 */
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment';
import type { ContentBlock, MessageId, UserMessage } from '@deepseek-ai/dsh-llm';
import { personMessage } from '@dsh-tack/host';
import type { Attached, Message } from '../transcript/rows.ts';

export interface Parts {
  readonly id: string;
  readonly text: string;
  readonly quote: string;
  readonly files: readonly { readonly name: string; readonly text: string }[];
  readonly images: readonly ImageAttachmentRef[];
}

const QUOTE = /^The user quotes: (".*")\n\n$/s;
const FILE = /^The user attaches the file (".*")\nIts content: ".*"\n\n$/s;

export function messageOf({ id, text, quote, files, images }: Parts): UserMessage {
  const texts = [
    ...files.map(
      (file) => `The user attaches the file ${inert(file.name)}\nIts content: ${inert(file.text)}\n\n`,
    ),
    ...(quote === '' ? [] : [`The user quotes: ${inert(quote)}\n\n`]),
    // Typed words must never be read back as a quote or a file.
    ...(text === '' ? [] : [QUOTE.test(text) || FILE.test(text) ? text.trimEnd() : text]),
  ];
  const content: ContentBlock[] = [
    ...images.map((attachment) => ({ type: 'image' as const, attachment })),
    ...texts.map((part) => ({ type: 'text' as const, text: part })),
  ];
  return { ...personMessage(content), id: id as MessageId };
}

export function shownAs({ id, content }: UserMessage): Message {
  const attachments: Attached[] = [];
  const said = { text: '', quote: '' };
  for (const block of content) {
    if (block.type === 'image') {
      const { name = '', attachmentId } = block.attachment;
      attachments.push({ kind: 'image', name, imageId: attachmentId });
    } else if (block.type === 'text') {
      const [quote, name] = [QUOTE, FILE].map((pattern) => pattern.exec(block.text)?.[1]);
      if (quote !== undefined) said.quote = JSON.parse(quote) as string;
      else if (name !== undefined) attachments.push({ kind: 'text', name: JSON.parse(name) as string });
      else said.text += block.text;
    }
  }
  return { id, ...said, attachments };
}

function inert(text: string): string {
  return JSON.stringify(text)
    .replaceAll('dsh-session:', 'dsh-session\\u003a')
    .replace(/(?<=\s)\/(?=[a-z0-9])/g, '\\/');
}
