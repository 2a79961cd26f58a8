/** The words around the doctor's report. The host writes the report itself in `language`. */
import { defineText } from '@dsh-tack/ui';

export const doctorText = defineText({
  en: {
    language: 'en',
    title: 'Doctor',
    run: 'Run checks',
    running: 'Checking…',
    hint: 'Checks each account’s sign-in, host, plan, quota and models, and your proxy and TLS. It spends no credit and shows no token. In a session, type /copilot-doctor.',
    verdicts: { ok: 'Passed', warning: 'Note', error: 'Failed' },
  },
  zh: {
    language: 'zh',
    title: '诊断',
    run: '运行检查',
    running: '正在检查…',
    hint: '检查每个账号的登录、主机、套餐、额度和模型，以及代理和 TLS。不消耗点数，也不显示令牌。在会话中可输入 /copilot-doctor zh。',
    verdicts: { ok: '通过', warning: '注意', error: '失败' },
  },
});
