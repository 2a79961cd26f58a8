import { defineText } from '@dsh-tack/ui';

export const text = defineText({
  en: {
    permissions: 'What this chat may do',
    modes: {
      'read-only': {
        name: 'Read-only',
        hint: 'It can read and search, but not change files or run commands',
      },
      ask: { name: 'Ask', hint: 'It asks you before each change or command' },
      'like-main': { name: 'Like main', hint: "It has the main session's permissions" },
    },
    model: 'Model',
    effort: 'Reasoning effort',
    defaultEffort: 'Default',
    losesCache: 'Another model loses the cache, so it reads the history again at full price.',
    startWith: 'Start with',
    all: 'The whole conversation',
    recent: (turns: number): string => (turns === 1 ? 'The last turn' : `The last ${turns} turns`),
    none: 'No history',
    about: (count: string) => `~${count} tokens`,
    unknownSize: 'Size unknown',
    cached: "Can reuse the provider's cache of main.",
    uncached: "Not main's model, so nothing is cached.",
    smaller: "Cannot reuse the cache of main's history.",
  },
  zh: {
    permissions: '此对话的权限',
    modes: {
      'read-only': { name: '只读', hint: '可以读取和搜索，但不能修改文件或运行命令' },
      ask: { name: '询问', hint: '每次修改或运行命令之前先问你' },
      'like-main': { name: '同主会话', hint: '拥有与主会话相同的权限' },
    },
    model: '模型',
    effort: '推理强度',
    defaultEffort: '默认',
    losesCache: '换用其他模型会失去缓存，历史将按全价重新读取。',
    startWith: '带上的历史',
    all: '整个对话',
    recent: (turns) => `最近 ${turns} 轮`,
    none: '不带历史',
    about: (count) => `约 ${count} token`,
    unknownSize: '大小未知',
    cached: '可以复用提供方对主会话的缓存。',
    uncached: '与主会话的模型不同，没有缓存可用。',
    smaller: '无法复用主会话历史的缓存。',
  },
});
