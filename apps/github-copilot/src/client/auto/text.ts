/** The words of Auto. */
import { defineText } from '@dsh-tack/ui';

export const autoText = defineText({
  en: {
    title: 'Auto and subagents',
    intro: 'Auto · Efficiency, Balance and Intelligence in the model menu choose one model for each turn.',
    switches: {
      autoSemanticAssessment: {
        label: 'Ask a lightweight model about unclear tasks',
        hint: 'One short extra request, which takes up to 8 seconds and can cost credits.',
      },
      autoPriceWeighting: {
        label: 'Weigh prices',
        hint: 'Efficiency and Balance favour cheaper models, and count the cache that a switch would lose.',
      },
      autoAllocationEvidence: {
        label: 'Keep allocation observations',
        hint: 'The candidates and chances of each choice stay on this computer, with nothing that was said.',
      },
      followParentModel: {
        label: 'Follow parent model',
        hint: 'A subagent uses its parent’s current Copilot model, unless it was given its own.',
      },
    },
    demands: {
      simple: 'The task is simple.',
      routine: 'The task is routine.',
      complex: 'The task is complex.',
      unknown: 'The task’s difficulty is unknown.',
    },
    signs: {
      long: 'The prompt is long.',
      'hard-work': 'It names demanding work, such as design or debugging.',
      'wide-scope': 'It reaches over a whole project.',
      'stack-trace': 'It holds a stack trace.',
      'many-steps': 'It lists many steps.',
      trivial: 'It is a greeting or a small fact.',
      everyday: 'It asks for one small, everyday job.',
    },
    outcomes: {
      answered: (model: string, ms: number) => `${model} rated it in ${ms} ms.`,
      timeout: (model: string, ms: number) => `${model} had not rated it after ${ms} ms.`,
      invalid: (model: string, ms: number) => `${model} gave no usable rating (${ms} ms).`,
      failed: (model: string, ms: number) => `Asking ${model} failed after ${ms} ms.`,
    },
    unasked: {
      off: 'Asking a model about it is turned off.',
      'no-prompt': 'The turn has no written prompt to ask about.',
      'no-classifier': 'There is no lightweight model to ask.',
    },
    uncategorised: 'none',
    category: (name: string) => `That calls for the category ${name}.`,
    fallback: (wanted: string, used: string) => `No ${wanted} model could take it. Category used: ${used}.`,
    onlyCandidate: 'It was the only candidate.',
    drawn: (count: number, percent: string) =>
      `Drawn from ${count} candidates, with a chance of ${percent}%.`,
    highCost: 'Marked High cost: weight × 0.2.',
    previous: 'Answered last: weight × 1.5.',
    price: (factor: string) => `Not the cheapest: weight × ${factor}.`,
    unknownPrice: (factor: string) => `Price unknown, so counted as dear: weight × ${factor}.`,
    observations: 'Auto allocation observations',
    noObservations: 'None are kept for this session.',
    columns: ['Model', 'Eligible', 'Expected', 'Chosen'],
    exportJson: 'Export JSON',
  },
  zh: {
    title: 'Auto 与子代理',
    intro: '模型菜单中的 Auto · Efficiency、Balance 和 Intelligence 会为每一轮选择一个模型。',
    switches: {
      autoSemanticAssessment: {
        label: '任务不明确时询问轻量模型',
        hint: '额外发送一次简短请求，最多用时 8 秒，可能消耗点数。',
      },
      autoPriceWeighting: {
        label: '考虑价格',
        hint: 'Efficiency 和 Balance 偏向更便宜的模型，并计入切换模型会失去的缓存。',
      },
      autoAllocationEvidence: {
        label: '保留分配记录',
        hint: '每次选择的候选模型和概率只保存在本机，不含对话内容。',
      },
      followParentModel: {
        label: '跟随父级模型',
        hint: '子代理使用父级当前的 Copilot 模型，除非已为它指定模型。',
      },
    },
    demands: {
      simple: '这是简单任务。',
      routine: '这是常规任务。',
      complex: '这是复杂任务。',
      unknown: '任务难度未知。',
    },
    signs: {
      long: '提示词很长。',
      'hard-work': '其中提到设计、调试等高难度工作。',
      'wide-scope': '它涉及整个项目。',
      'stack-trace': '其中含有堆栈跟踪。',
      'many-steps': '其中列出了多个步骤。',
      trivial: '它是问候或简单的事实。',
      everyday: '它只要求一件日常小事。',
    },
    outcomes: {
      answered: (model, ms) => `由 ${model} 评估，用时 ${ms} 毫秒。`,
      timeout: (model, ms) => `${model} 在 ${ms} 毫秒后仍未完成评估。`,
      invalid: (model, ms) => `${model} 未给出可用的评估（${ms} 毫秒）。`,
      failed: (model, ms) => `询问 ${model} 在 ${ms} 毫秒后失败。`,
    },
    unasked: {
      off: '询问模型的功能已关闭。',
      'no-prompt': '本轮没有可供评估的文字提示。',
      'no-classifier': '没有可询问的轻量模型。',
    },
    uncategorised: '无',
    category: (name) => `因此使用“${name}”类别。`,
    fallback: (wanted, used) => `没有“${wanted}”模型能处理它。实际类别：${used}。`,
    onlyCandidate: '它是唯一的候选模型。',
    drawn: (count, percent) => `从 ${count} 个候选模型中抽出，概率为 ${percent}%。`,
    highCost: '已标记为高成本：权重 × 0.2。',
    previous: '上一轮由它回答：权重 × 1.5。',
    price: (factor) => `不是最便宜的：权重 × ${factor}。`,
    unknownPrice: (factor) => `价格未知，按高价计：权重 × ${factor}。`,
    observations: 'Auto 分配记录',
    noObservations: '此会话没有保留记录。',
    columns: ['模型', '候选', '预期', '选中'],
    exportJson: '导出 JSON',
  },
});
