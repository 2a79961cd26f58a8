import { defineText } from '@dsh-tack/ui';

export const text = defineText({
  en: {
    title: 'Side chat',
    intro: (shortcut: string) =>
      `Ask about a session beside it, without disturbing its agent. Open the panel from a session's header, with ${shortcut}, or by sending /side and a question.`,
    newChats: 'New side chats',
    panel: 'Panel',
    mode: {
      label: 'What it may do',
      hint: 'Each chat can change this for itself.',
      options: {
        'read-only': 'Read-only: read and search',
        ask: 'Ask: anything else after your approval',
        'like-main': 'Like main: as the main session may',
      },
    },
    history: {
      label: 'History to start with',
      hint: 'Only the whole conversation can use what the provider has cached for the main session.',
      options: { all: 'The whole conversation', recent: 'Recent turns', none: 'No history' },
    },
    recentTurns: { label: 'Turns that count as recent' },
    usage: { label: 'Usage line', options: { compact: 'Compact', detailed: 'Detailed' } },
    placement: {
      label: 'Where it opens',
      options: { overlay: 'Above the conversation', sidebar: 'In the right sidebar (untested)' },
    },
    idleMinutes: {
      label: 'Minutes that an idle chat stays in memory',
      hint: 'Nothing is lost after that. The next question brings it back.',
    },
  },
  zh: {
    title: '侧边对话',
    intro: (shortcut) =>
      `在会话旁边提问，不打扰它的智能体。可通过会话标题栏、${shortcut}，或发送 /side 加问题来打开面板。`,
    newChats: '新的侧边对话',
    panel: '面板',
    mode: {
      label: '允许的操作',
      hint: '每个对话都可以单独更改。',
      options: {
        'read-only': '只读：读取和搜索',
        ask: '询问：其他操作需经你批准',
        'like-main': '同主会话：与主会话权限相同',
      },
    },
    history: {
      label: '起始历史',
      hint: '只有整个对话才能使用提供方为主会话保存的缓存。',
      options: { all: '整个对话', recent: '最近几轮', none: '不带历史' },
    },
    recentTurns: { label: '“最近几轮”的轮数' },
    usage: { label: '用量显示', options: { compact: '简洁', detailed: '详细' } },
    placement: {
      label: '打开位置',
      options: { overlay: '浮在对话上方', sidebar: '右侧边栏（未经测试）' },
    },
    idleMinutes: {
      label: '空闲对话在内存中保留的分钟数',
      hint: '之后不会丢失任何内容，下一个问题会将其恢复。',
    },
  },
});
