import { byCode, defineText } from '@dsh-tack/ui';

function timeIn(locale: string): (time: number) => string {
  return (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export const text = defineText({
  en: {
    when: timeIn('en'),
    search: 'Search by chat or session name',
    loading: 'Loading…',
    count: (count: number) =>
      `${count === 0 ? 'No' : count.toLocaleString('en')} side ${count === 1 ? 'chat' : 'chats'}`,
    onDisk: (size: string, atLeast: boolean) => `${atLeast ? 'at least ' : ''}${size} on disk`,
    unknownSize: 'Size unknown',
    untitled: 'Untitled session',
    earlierHere: 'Earlier in this session',
    showMore: 'Show more',
    name: 'Name',
    rename: 'Rename',
    renameChat: (title: string) => `Rename “${title}”`,
    delete: 'Delete',
    deleteChat: (title: string) => `Delete “${title}”`,
    deleteWarning: (title: string) => `Delete “${title}” for good? Its main session stays as it is.`,
    cancel: 'Cancel',
    errors: byCode({}),
  },
  zh: {
    when: timeIn('zh-CN'),
    search: '按对话或会话名称搜索',
    loading: '加载中…',
    count: (count) => (count === 0 ? '没有侧边对话' : `${count.toLocaleString('zh-CN')} 个侧边对话`),
    onDisk: (size, atLeast) => `${atLeast ? '至少' : ''}占用 ${size}`,
    unknownSize: '大小未知',
    untitled: '未命名会话',
    earlierHere: '本会话之前的侧边对话',
    showMore: '显示更多',
    name: '名称',
    rename: '重命名',
    renameChat: (title) => `重命名“${title}”`,
    delete: '删除',
    deleteChat: (title) => `删除“${title}”`,
    deleteWarning: (title) => `永久删除“${title}”？其主会话不受影响。`,
    cancel: '取消',
    errors: {
      empty: '名称不能为空。请输入名称，或取消。',
      'no-chat': '此侧边对话已被删除。请重新打开列表。',
    },
  },
});
