import { defineText } from '@dsh-tack/ui';

export const text = defineText({
  en: {
    sideChat: 'Side chat',
    allChats: 'All side chats',
    newChat: 'New side chat',
    keep: 'Keep as session',
    close: 'Close side chat',
    openChats: 'Open side chats',
    closeTab: 'Close tab',
    unasked: 'New chat',
    beside: (main: string | null) => (main === null ? 'Beside another session' : `Beside “${main}”`),
    moveOrResize: 'Move or resize the side chat',
    moveHint: 'Arrow keys move, with Shift they resize. Home resets.',
    statuses: { running: 'Working', 'needs-user': 'Waiting for you', unread: 'Finished' },
    waitingElsewhere: (count: number) =>
      count === 1 ? 'A side chat is waiting for you.' : `${count} side chats are waiting for you.`,
    show: 'Show',
    laterData:
      'This browser holds drafts or tabs of a later release, so new ones may not survive a reload. Update the plugin.',
  },
  zh: {
    sideChat: '侧边对话',
    allChats: '全部侧边对话',
    newChat: '新建侧边对话',
    keep: '保留为会话',
    close: '关闭侧边对话',
    openChats: '已打开的侧边对话',
    closeTab: '关闭标签页',
    unasked: '新对话',
    beside: (main) => (main === null ? '来自另一个会话' : `来自“${main}”`),
    moveOrResize: '移动侧边对话或调整其大小',
    moveHint: '方向键移动，按住 Shift 调整大小，Home 复位。',
    statuses: { running: '处理中', 'needs-user': '等待你处理', unread: '已完成' },
    waitingElsewhere: (count) => `有 ${count} 个侧边对话在等待你处理。`,
    show: '查看',
    laterData: '此浏览器存有更新版本的草稿或标签页，因此新的内容在刷新后可能丢失。请更新插件。',
  },
});
