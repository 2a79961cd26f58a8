import { defineText } from '@dsh-tack/ui';

export const text = defineText({
  en: {
    askAboutSelection: 'Ask about this',
    askAboutMessage: 'Ask about this in a side chat',
    notShown: 'DSH could not open that session. Look for it in the session list, where it may be archived.',
  },
  zh: {
    askAboutSelection: '就此提问',
    askAboutMessage: '在侧边对话中就此提问',
    notShown: 'DSH 无法打开该会话。请在会话列表中查找，它可能已被归档。',
  },
});
