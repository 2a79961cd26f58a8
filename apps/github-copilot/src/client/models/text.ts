/** The words of models and Auto. */
import { defineText } from '@dsh-tack/ui';

export const modelsText = defineText({
  en: {
    models: 'Models',
    refreshModels: 'Refresh models',
    readingModels: 'Reading the models…',
    pickHint: 'Pick one under GitHub Copilot in a session’s model menu.',
    noModels: 'Your plan offers no selectable models. Check your Copilot plan and policies on GitHub.',
    onlyUnverified:
      'Your plan offers no selectable models. Its policy enables these, but Copilot may refuse them.',
    unverified: 'Unverified',
    promptLimit: (tokens: string) => `${tokens} tokens`,
    hiddenModels: (count: number) => `Not in the menu (${count})`,
    hiddenBecause: {
      disabled: 'Turned off in your Copilot settings on GitHub',
      terms: 'Its terms are not yet accepted on GitHub',
      protocol: 'Speaks no protocol that this plugin knows',
      tools: 'Cannot call tools',
      'not-offered': 'Copilot does not offer it for selection',
    },
  },
  zh: {
    models: '模型',
    refreshModels: '刷新模型',
    readingModels: '正在读取模型…',
    pickHint: '请在会话的模型菜单中，从 GitHub Copilot 下选择。',
    noModels: '你的套餐没有可选择的模型。请在 GitHub 上检查 Copilot 套餐和策略。',
    onlyUnverified: '你的套餐没有可选择的模型。策略启用了以下模型，但 Copilot 可能会拒绝它们。',
    unverified: '未验证',
    promptLimit: (tokens) => `${tokens} 个 token`,
    hiddenModels: (count) => `不在菜单中（${count}）`,
    hiddenBecause: {
      disabled: '已在 GitHub 的 Copilot 设置中关闭',
      terms: '尚未在 GitHub 上接受其条款',
      protocol: '本插件不支持它的协议',
      tools: '无法调用工具',
      'not-offered': 'Copilot 未开放选择',
    },
  },
});
