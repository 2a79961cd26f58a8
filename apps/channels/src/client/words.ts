/** The words that the whole page shares, in English and Chinese. */
import { byCode, defineText } from '@dsh-tack/ui';

export const words = defineText({
  en: {
    title: 'Channels',
    intro:
      'Give the agent tasks from Telegram, Discord, iMessage or Weixin. A binding joins one bot to one project, for its owners only.',
    empty: 'There is no binding yet. Add one, and the page leads you from the token to the first message.',
    add: 'Add a binding',
    newBinding: 'New binding',
    noProject: 'No project',
    platforms: byCode({ telegram: 'Telegram', discord: 'Discord', imessage: 'iMessage', weixin: 'Weixin' }),
    cancel: 'Cancel',
    start: 'Start',
    stop: 'Stop',
    edit: 'Edit',
    remove: 'Remove binding',
    reallyRemove: 'Yes, remove it',
    removeWithToken: 'Remove this binding and its stored token? Its sessions are kept.',
    removeWithoutToken: 'Remove this binding? Its sessions and its credential are kept.',
  },
  zh: {
    title: '消息渠道',
    intro:
      '在 Telegram、Discord、iMessage 或微信里给智能体派任务。一个绑定把一个机器人连到一个项目，只有所有者可以使用。',
    empty: '还没有绑定。添加一个，页面会带你从令牌一直走到第一条消息。',
    add: '添加绑定',
    newBinding: '新绑定',
    noProject: '未指定项目',
    platforms: { telegram: 'Telegram', discord: 'Discord', imessage: 'iMessage', weixin: '微信' },
    cancel: '取消',
    start: '启动',
    stop: '停止',
    edit: '编辑',
    remove: '移除绑定',
    reallyRemove: '确认移除',
    removeWithToken: '要移除这个绑定和已保存的令牌吗？它的会话会保留。',
    removeWithoutToken: '要移除这个绑定吗？它的会话和凭据会保留。',
  },
});
