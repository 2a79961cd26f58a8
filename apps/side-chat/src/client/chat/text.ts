import { byCode, defineText } from '@dsh-tack/ui';
import type { Behind } from '../../transcript/view.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const text = defineText({
  en: {
    invitation: 'Ask about this session',
    promise: 'The main agent goes on undisturbed, and sees nothing of this chat.',
    loading: 'Loading…',
    reconnecting: 'Reconnecting to DSH…',
    dropHere: 'Drop to attach to this side chat',
    behind: ({ turns, steps }: Behind) =>
      `Main is ${turns > 1 ? counted(turns, 'turn') : counted(steps, 'step')} ahead`,
    catchUp: 'Catch up',
    catchUpHint: 'Tell this chat what main has done since',
    errors: byCode({}),
  },
  zh: {
    invitation: '就当前会话提问',
    promise: '主智能体不受打扰，也看不到这个对话。',
    loading: '加载中…',
    reconnecting: '正在重新连接 DSH…',
    dropHere: '松开即可添加到此侧边对话',
    behind: ({ turns, steps }) => `主会话已领先 ${turns > 1 ? `${turns} 轮` : `${steps} 步`}`,
    catchUp: '同步',
    catchUpHint: '把主会话此后的进展告诉这个对话',
    errors: {
      busy: '侧边对话仍在处理。请等待，或先停止它。',
      empty: '没有可发送的内容。请输入问题。',
      'queue-full': '等待中的消息太多。请移除一些，或等它们发出。',
      'is-command': '侧边对话不能运行这个命令。输入 / 可查看能用的命令。',
      'bad-answer': '回答与问题不符。请重新选择。',
      'not-compacted': '未能压缩，对话保持原样。请在对话更长时再试。',
      'no-answer': '找不到这条回答。请刷新页面后再试。',
      'no-chat': '这个侧边对话已不存在。请新建一个。',
      'no-model': '该模型不可用。请另选一个模型。',
      'no-vision': '该模型不能读取图片。请另选一个模型，或移除图片。',
      'no-main': '找不到主会话。请打开另一个会话再提问。',
      'chat-unreadable': '这个侧边对话已损坏或来自更新的版本，因此保持原样。请更新插件。',
      'log-unreadable': 'DSH 无法读取此对话的日志。请重试，或从另一个会话开始侧边对话。',
      'list-unreadable':
        '无法读取侧边对话列表。请修复或删除 DSH 主目录中的 storages/side_chats.json，然后重启 DSH。',
      'list-full': '侧边对话列表已满。请删除一些旧对话，或在已有对话中继续。',
    },
  },
});
