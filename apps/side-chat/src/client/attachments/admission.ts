/** Whether a file can join a message. The host checks again, but by then the user has pressed Send. */
import { unicodeText } from '@dsh-tack/text';
import type { Attachment, Limits } from '../../contract.ts';

export type Objection = 'tooMany' | 'imageTooLarge' | 'textTooLarge' | 'totalTooLarge' | 'unusable' | 'empty';

export interface Candidate {
  readonly type: string;
  readonly size: number;
  /** Its first bytes. */
  readonly head: Uint8Array;
}

export function objectionTo(
  file: Candidate,
  held: readonly Attachment[],
  limits: Limits,
): Objection | undefined {
  const isImage = limits.imageTypes.includes(file.type);
  if (file.size === 0) return 'empty';
  if (!isImage && unicodeText(file.head, { stream: true }) === undefined) return 'unusable';
  if (isImage && file.size > limits.maxImageBytes) return 'imageTooLarge';
  if (!isImage && file.size > limits.maxTextFileBytes) return 'textTooLarge';
  if (held.length >= limits.maxAttachments) return 'tooMany';
  const total = held.reduce((bytes, { base64 }) => bytes + bytesOf(base64), file.size);
  return total > limits.maxTotalBytes ? 'totalTooLarge' : undefined;
}

function bytesOf(base64: string): number {
  return (base64.length / 4) * 3 - (base64.slice(-2).split('=').length - 1);
}
