/** The file of a message or of a block in one. */
import type { Message } from 'grammy/types';
import { unusable, words, type Part } from '../../parts.ts';

export type Media = Pick<Message, 'photo' | 'live_photo' | 'animation' | 'audio' | 'document' | 'video'>;

export function mediaOf({ photo, live_photo, animation, audio, document, video }: Media): Part {
  // The host scales a picture down itself, and small print needs every pixel that it will take.
  const [largest] = (photo ?? live_photo?.photo ?? []).toSorted(
    (a, b) => b.width * b.height - a.width * a.height,
  );
  if (largest) {
    return { text: '', attachments: [{ kind: 'image', ref: largest.file_id, size: largest.file_size }] };
  }
  const file = animation ?? document ?? video ?? audio;
  if (file === undefined) return live_photo ? unusable('a live photo without its picture') : words('');
  return {
    text: '',
    attachments: [{ kind: 'file', ref: file.file_id, name: file.file_name, size: file.file_size }],
  };
}
