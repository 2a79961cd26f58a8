/** A question as it is being written, and how two of them join and part without losing a word. */
import type { Attachment } from '../../contract.ts';

export interface Unsent {
  readonly text: string;
  readonly quote: string;
  readonly attachments: readonly Attachment[];
}

/** Enough to know a message again, without the bytes of its files. */
export interface Outline extends Pick<Unsent, 'text' | 'quote'> {
  readonly files: string[];
}

export const NOTHING: Unsent = { text: '', quote: '', attachments: [] };

export function isEmpty({ text, quote, attachments }: Unsent): boolean {
  return (text + quote).trim() === '' && attachments.length === 0;
}

export function joined(messages: readonly Unsent[]): Unsent {
  const all = (part: 'text' | 'quote'): string =>
    messages
      .map((message) => message[part])
      .filter((words) => words !== '')
      .join('\n\n');
  const attachments = messages.flatMap((message) => message.attachments);
  return { text: all('text'), quote: all('quote'), attachments };
}

export function outlineOf({ text, quote, attachments }: Unsent): Outline {
  return { text, quote, files: attachments.map(({ name, base64 }) => `${base64.length} ${name}`) };
}

/** What `message` holds beyond the `first` that it was joined from. Nothing if that part has been edited. */
export function beyond(message: Unsent, first: Outline): Unsent | undefined {
  const rest = (part: 'text' | 'quote'): string | undefined => {
    if (first[part] === '') return message[part];
    return `${message[part]}\n\n`.startsWith(`${first[part]}\n\n`)
      ? message[part].slice(first[part].length + 2)
      : undefined;
  };
  const [text, quote, { files }] = [rest('text'), rest('quote'), outlineOf(message)];
  if (text === undefined || quote === undefined) return undefined;
  if (first.files.some((file, index) => file !== files[index])) return undefined;
  return { text, quote, attachments: message.attachments.slice(first.files.length) };
}
