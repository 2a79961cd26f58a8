/** The words for a binding's health and its unresolved items, in English and Chinese. */
import { defineText } from '@dsh-tack/ui';

export const healthWords = defineText({
  en: {
    asking: 'Asking DSH…',
    states: { stopped: 'Stopped', connecting: 'Connecting…', running: 'Running', problem: 'Not working' },
    lastContact: (time: string) => `Last contact: ${time}`,
    working: (count: number) => `Tasks under way: ${count}`,
    waitingToSend: (count: number) => `Waiting to be sent: ${count}`,
    skipped: (count: number) => `Skipped as older than the binding: ${count}`,
    lastProblem: (time: string) => `Last problem, at ${time}:`,
    gap: 'Some messages from while the binding was down could not be fetched. Send again any that got no answer.',
    ignored: {
      owners: (id: string) =>
        `A message from ${id} was ignored, as that is no owner. If it was you, pair from the chat.`,
      destinations: (id: string) =>
        `A message in chat ${id} was ignored. To allow it, add that id under Edit → More settings → Allowed chats.`,
    },
    unresolved: (count: number) => `Unresolved: ${count}`,
    items: {
      held: { what: 'This task has not run:', advice: 'Resend runs it.' },
      interrupted: {
        what: 'This task was interrupted:',
        advice: 'Part of it may be done. Resend runs it again, and may repeat that work.',
      },
      waiting: {
        what: 'This reply is waiting:',
        advice: 'It goes out by itself when the platform takes it.',
      },
      uncertain: {
        what: 'This reply may not have arrived:',
        advice: 'Look in the chat first. If it did arrive, Resend shows it twice.',
      },
      failed: { what: 'This reply was refused:', advice: 'Remove the cause, then press Resend.' },
    },
    askAgain: 'This cannot be resent from here. If it is missing, ask for it again in the chat.',
    resentAtStart: 'The binding is stopped. What you resend waits until it starts.',
    inChat: (id: string) => `Chat ${id}`,
    resend: 'Resend',
    discard: 'Discard',
    discardAll: 'Discard all',
    discardThese: (count: number) => `Discard these ${count} items? None of them will be run or sent.`,
  },
  zh: {
    asking: '正在询问 DSH…',
    states: { stopped: '已停止', connecting: '连接中…', running: '运行中', problem: '无法工作' },
    lastContact: (time) => `最近联系：${time}`,
    working: (count) => `进行中的任务：${count}`,
    waitingToSend: (count) => `等待发送：${count}`,
    skipped: (count) => `早于绑定而被跳过：${count}`,
    lastProblem: (time) => `上一个问题（${time}）：`,
    gap: '绑定离线期间的部分消息无法取回。没有得到回复的消息请重新发送。',
    ignored: {
      owners: (id) => `已忽略来自 ${id} 的消息，因为对方不是所有者。如果那是你，请从聊天中配对。`,
      destinations: (id) =>
        `已忽略聊天 ${id} 中的消息。要允许它，请把这个 ID 加到“编辑 → 更多设置 → 允许的聊天”。`,
    },
    unresolved: (count) => `待处理：${count}`,
    items: {
      held: { what: '这个任务还没有运行：', advice: '重发会运行它。' },
      interrupted: {
        what: '这个任务被中断了：',
        advice: '它可能已完成一部分。重发会再次运行，可能重复这些工作。',
      },
      waiting: { what: '这条回复正在等待：', advice: '平台允许时，它会自动发出。' },
      uncertain: {
        what: '这条回复可能没有送达：',
        advice: '请先查看聊天。如果已经送达，重发会让它出现两次。',
      },
      failed: { what: '这条回复被拒收：', advice: '请先排除原因，再点重发。' },
    },
    askAgain: '这一项不能在这里重发。如果没有收到，请在聊天中再要一次。',
    resentAtStart: '绑定已停止。重发的内容会等到它启动。',
    inChat: (id) => `聊天 ${id}`,
    resend: '重发',
    discard: '丢弃',
    discardAll: '全部丢弃',
    discardThese: (count) => `要丢弃这 ${count} 项吗？它们都不会再运行或发送。`,
  },
});
