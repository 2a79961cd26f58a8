import { byCode, defineText } from '@dsh-tack/ui';
import type { ChatCommand } from '../../commands/names.ts';

export const text = defineText({
  en: {
    suggestions: 'Suggestions',
    kinds: { file: 'File', folder: 'Folder', session: 'Session', skill: 'Skill', command: 'Command' },
    commands: byCode({}),
  },
  zh: {
    suggestions: '建议',
    kinds: { file: '文件', folder: '文件夹', session: '会话', skill: '技能', command: '命令' },
    commands: {
      compact: '压缩这个对话的历史',
      'catch-up': '同步主会话此后的进展',
      keep: '保留为普通会话',
      new: '新建侧边对话',
    } satisfies Record<ChatCommand, string>,
  },
});
