/** The words of visible-history continuation. */
import { byCode, defineText } from '@dsh-tack/ui';

export const continuationText = defineText({
  en: {
    title: 'Visible-history continuation',
    on: 'On',
    off: 'Off',
    disclosure:
      'Continuation leaves out earlier reasoning that belongs to another account or that Copilot has refused. The model loses details that were only there. Messages, tool results and the saved history stay as they are.',
    sessionPolicy: 'Use in this session',
    nextTurn: 'Applies from the next turn, and to compaction. It sends nothing by itself.',
    followsParent: 'This session follows its main session. Change it there.',
    newSessions: 'Use in new sessions',
    newSessionsHint:
      'Existing sessions and forks are not changed. Each has its own switch in the credits pill.',
    offer:
      'Another account may refuse this session’s earlier reasoning. Turn on visible-history continuation?',
    enableAndSwitch: 'Turn on and switch',
    keepOffAndSwitch: 'Keep off and switch',
    cancel: 'Cancel',
    errors: byCode({}),
  },
  zh: {
    title: '可见历史续接',
    on: '开',
    off: '关',
    disclosure:
      '开启续接后，不再发送属于其他账号或已被 Copilot 拒绝的早先推理。仅存在于这些推理中的细节，模型将无法得知。消息、工具结果和已保存的历史保持不变。',
    sessionPolicy: '在此会话中使用',
    nextTurn: '从下一轮起生效，也用于压缩。开关本身不会发送任何内容。',
    followsParent: '此会话跟随其主会话，请在主会话中更改。',
    newSessions: '在新会话中使用',
    newSessionsHint: '不影响已有会话和分叉。每个会话在额度按钮中都有自己的开关。',
    offer: '其他账号可能拒绝此会话早先的推理。要开启可见历史续接吗？',
    enableAndSwitch: '开启并切换',
    keepOffAndSwitch: '保持关闭并切换',
    cancel: '取消',
    errors: byCode({
      'no-session': '找不到此会话。请刷新页面。',
      'follows-parent': '此会话跟随其主会话，请在主会话中更改。',
    }),
  },
});
