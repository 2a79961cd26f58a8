import { sizeInWords } from '@dsh-tack/text';
import { defineText } from '@dsh-tack/ui';
import type { Limits } from '../../contract.ts';
import type { Objection } from './admission.ts';

function kinds({ imageTypes }: Limits): string[] {
  return imageTypes.map((type) => type.replace('image/', '').toUpperCase());
}

const objections: Record<Objection, (name: string, limits: Limits) => string> = {
  tooMany: (_, limits) => `A message takes at most ${limits.maxAttachments} files. Send the rest in another.`,
  totalTooLarge: (_, limits) =>
    `The files of a message can total at most ${sizeInWords(limits.maxTotalBytes)}. Send the rest in another.`,
  imageTooLarge: (name, limits) =>
    `${name} is over the ${sizeInWords(limits.maxImageBytes)} limit for an image. Attach a smaller copy.`,
  textTooLarge: (name, limits) =>
    `${name} is over the ${sizeInWords(limits.maxTextFileBytes)} limit for a text file. Put it in the workspace and name it with @.`,
  unusable: (name, limits) =>
    `${name} cannot be attached. Use one of these: ${['UTF-8 text', ...kinds(limits)].join(', ')}.`,
  empty: (name) => `${name} is empty. Attach a file with something in it.`,
};

export const text = defineText({
  en: {
    attach: 'Attach images or text files',
    attachments: 'Attached files',
    remove: (name: string) => `Remove ${name}`,
    unreadable: (name: string) => `${name} could not be read. Check that it is a file and not damaged.`,
    objections,
  },
  zh: {
    attach: '添加图片或文本文件',
    attachments: '已添加的文件',
    remove: (name) => `移除 ${name}`,
    unreadable: (name) => `无法读取 ${name}。请确认它是文件且没有损坏。`,
    objections: {
      tooMany: (_, limits) => `一条消息最多带 ${limits.maxAttachments} 个文件。请另发一条。`,
      totalTooLarge: (_, limits) =>
        `一条消息的文件总共不能超过 ${sizeInWords(limits.maxTotalBytes)}。请另发一条。`,
      imageTooLarge: (name, limits) =>
        `${name} 超过了图片的 ${sizeInWords(limits.maxImageBytes)} 上限。请缩小后再添加。`,
      textTooLarge: (name, limits) =>
        `${name} 超过了文本文件的 ${sizeInWords(limits.maxTextFileBytes)} 上限。请把它放进工作区，再用 @ 引用。`,
      unusable: (name, limits) =>
        `无法添加 ${name}。请使用：${['UTF-8 文本', ...kinds(limits)].join('、')}。`,
      empty: (name) => `${name} 是空的。请添加有内容的文件。`,
    },
  },
});
