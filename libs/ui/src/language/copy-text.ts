import { defineText } from './text.ts';

export const copyWords = {
  en: { copy: 'Copy', copyCode: 'Copy code', copied: 'Copied', notCopied: 'Not copied; select it instead' },
  zh: { copy: '复制', copyCode: '复制代码', copied: '已复制', notCopied: '复制失败，请手动选择' },
};

export const copyText = defineText(copyWords);
