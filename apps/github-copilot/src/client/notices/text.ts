/** The words of the notices above the composer. */
import { byCode, defineText } from '@dsh-tack/ui';

export const noticesText = defineText({
  en: {
    title: 'Copilot notices',
    close: 'Close',
    compaction: {
      running: 'Compacting the conversation…',
      inParts: (done: number) => `Compacting the conversation in parts, ${done} done…`,
      completed: 'Compaction completed.',
      continued: 'Compaction completed, and the next request succeeded.',
      failed: (cause: string) => `Compaction failed (${cause}). No summary was stored; /compact tries again.`,
      cancelled: 'Compaction cancelled. No summary was stored.',
      unknown: 'DSH is not answering, so the compaction’s status is unknown.',
      withoutReasoning: 'Earlier reasoning is left out of this summary, so hidden details may be lost.',
      causes: byCode({
        COPILOT_REPLAY_SCOPE: 'Copilot refused the history',
        CONTEXT_WINDOW_EXCEEDED: 'the history is too long',
        NOT_STORED: 'DSH could not use the summary',
        QUOTA: 'the allowance is used up',
        RATE_LIMIT: 'too many requests',
        TIMEOUT: 'Copilot took too long',
        AUTH: 'GitHub denied access',
        SERVER: 'Copilot is failing',
        TRANSPORT: 'the connection broke',
      }),
    },
    replay: {
      refused: 'Copilot refused this session’s earlier reasoning. You are still signed in.',
      ready:
        'Visible-history continuation is on. Send your message again, and the refused reasoning is left out.',
      nothingLeft:
        'Copilot refused a history that held no reasoning. Pick another model or start a new session.',
      enable: 'Turn on visible-history continuation',
      details: 'Technical details',
      counts: (model: string, replayed: number, omitted: number) =>
        `Model: ${model}. Replies sent with their replay data: ${replayed}; without: ${omitted}.`,
    },
    usage: {
      'failed-zero': 'A failed request reported no usage, so the context meter may read too low.',
      invalid: 'Copilot reported no usable token count, so the context meter may be wrong.',
      earlier: (tokens: string) => `An earlier request held ${tokens} tokens. That is not the current size.`,
    },
  },
  zh: {
    title: 'Copilot 通知',
    close: '关闭',
    compaction: {
      running: '正在压缩对话…',
      inParts: (done) => `正在分段压缩对话，已完成 ${done} 段…`,
      completed: '压缩已完成。',
      continued: '压缩已完成，随后的请求也已成功。',
      failed: (cause) => `压缩失败（${cause}）。未保存摘要，可用 /compact 重试。`,
      cancelled: '压缩已取消，未保存摘要。',
      unknown: 'DSH 没有响应，无法得知压缩状态。',
      withoutReasoning: '此摘要不含早先的推理，隐藏的细节可能丢失。',
      causes: byCode({
        COPILOT_REPLAY_SCOPE: 'Copilot 拒绝了历史',
        CONTEXT_WINDOW_EXCEEDED: '历史过长',
        NOT_STORED: 'DSH 无法使用该摘要',
        QUOTA: '额度已用完',
        RATE_LIMIT: '请求过于频繁',
        TIMEOUT: 'Copilot 响应超时',
        AUTH: 'GitHub 拒绝访问',
        SERVER: 'Copilot 出现故障',
        TRANSPORT: '连接中断',
      }),
    },
    replay: {
      refused: 'Copilot 拒绝了此会话早先的推理。你仍处于登录状态。',
      ready: '可见历史续接已开启。请重新发送消息，被拒绝的推理将不再发送。',
      nothingLeft: 'Copilot 拒绝了不含推理的历史。请换一个模型或新建会话。',
      enable: '开启可见历史续接',
      details: '技术细节',
      counts: (model, replayed, omitted) =>
        `模型：${model}。带重放数据发送的回复：${replayed}；不带：${omitted}。`,
    },
    usage: {
      'failed-zero': '一次失败的请求未报告用量，上下文用量显示可能偏低。',
      invalid: 'Copilot 未报告可用的 token 数，上下文用量显示可能不准。',
      earlier: (tokens) => `此前的一次请求包含 ${tokens} 个 token，这不是当前大小。`,
    },
  },
});
