import { defineText } from '@dsh-tack/ui';

export const searchText = defineText({
  en: {
    title: 'Web search (experimental)',
    states: {
      on: 'On. Searches follow the choices below.',
      off: 'Off. DSH searches as it does without this plugin.',
      unsupported: 'This profile has no web search service.',
    },
    howTo: 'How to turn it on',
    addTo: (file: string) =>
      `Add these lines to ${file}, in place of its [] if it has one. If the cordis.patch.yml in your DSH home configures this row, change it there. Restart DSH if this card still says Off.`,
    labels: { searchProvider: 'Search with', searchFallback: 'If that fails' },
    choices: { auto: 'Auto: the chat’s provider', none: 'No fallback' },
    hint: 'Copilot’s searches, and a test search before the first, count toward your caps. A fallback gets the same query and may charge for it.',
    disabled: 'Copilot is never asked to search, because the setting “enabled” is false.',
  },
  zh: {
    title: '网页搜索（实验性）',
    states: {
      on: '已开启。搜索按下面的选择进行。',
      off: '未开启。DSH 的搜索与未安装本插件时相同。',
      unsupported: '此配置没有网页搜索服务。',
    },
    howTo: '如何开启',
    addTo: (file: string) =>
      `把下面几行加入 ${file}；若文件中有 []，请替换它。如果 DSH 主目录下的 cordis.patch.yml 已配置这一项，请在那里修改。若此处仍显示未开启，请重启 DSH。`,
    labels: { searchProvider: '搜索提供方', searchFallback: '失败时改用' },
    choices: { auto: '自动：跟随对话的提供方', none: '不改用' },
    hint: 'Copilot 的搜索以及首次搜索前的测试都计入花费上限。备用提供方会收到相同的查询，并可能收费。',
    disabled: '设置“enabled”为 false，因此不会使用 Copilot 搜索。',
  },
});
