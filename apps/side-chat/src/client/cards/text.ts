import { defineText } from '@dsh-tack/ui';

export const text = defineText({
  en: {
    allowTool: (tool: string) => `Allow ${tool}?`,
    asks: 'The agent asks',
    more: (count: number) => `${count} more waiting`,
    modeAsks: 'This chat asks before anything that could change something.',
    arguments: 'Arguments',
    unknownArguments: 'DSH cannot tell what this call would be given. Reject it if you are unsure.',
    allow: 'Allow once',
    refuse: 'Reject',
    answer: 'Answer',
    dismiss: 'Dismiss',
    other: 'Something else',
    yourAnswer: 'Your answer',
  },
  zh: {
    allowTool: (tool) => `允许 ${tool}？`,
    asks: '智能体想问',
    more: (count) => `还有 ${count} 项`,
    modeAsks: '这个对话在可能做出更改之前会先询问。',
    arguments: '参数',
    unknownArguments: 'DSH 无法确定这次调用的参数。如果没有把握，请拒绝。',
    allow: '允许一次',
    refuse: '拒绝',
    answer: '回答',
    dismiss: '忽略',
    other: '其他',
    yourAnswer: '你的回答',
  },
});
