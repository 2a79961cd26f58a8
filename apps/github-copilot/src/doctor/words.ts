/** The doctor's words. What Copilot or the network said is quoted in English. */
import type { HiddenReason } from '../models/model.ts';

const en = {
  language: 'en' as 'en' | 'zh',
  general: 'Settings and network',
  unnamed: 'Unidentified account',
  checks: {
    settings: 'Settings',
    proxy: 'Proxy',
    tls: 'TLS',
    signIn: 'Sign-in',
    plan: 'Plan',
    quota: 'Quota',
    host: 'Host',
    models: 'Models',
  },
  allWell: 'Copilot is ready. No credit was spent.',
  problems: (count: number) =>
    `Copilot has ${count === 1 ? '1 problem' : `${count} problems`}. No credit was spent.`,
  valid: 'Valid.',
  ignored: (keys: string) => `Unknown settings are ignored: ${keys}.`,
  direct: 'None is set.',
  viaProxy: (host: string, source: string) => `${host}, from ${source}. Hosts in NO_PROXY bypass it.`,
  badProxy: (source: string) => `${source} is no address. Write it as http://proxy.example:8080.`,
  verified: (hosts: string) => `The certificates of ${hosts} are trusted.`,
  untested: 'Not tested, since no https address answered.',
  unverified: 'NODE_TLS_REJECT_UNAUTHORIZED=0 turns off the check of certificates. Remove it.',
  untrusted:
    'A certificate was rejected. If your network inspects TLS, add its root to the system’s store or name it in NODE_EXTRA_CA_CERTS; else check the clock.',
  signedIn: (login: string | undefined, domain: string) => `${login ?? 'Accepted'} on ${domain}.`,
  notReported: 'Not reported.',
  unlimited: 'Unlimited.',
  used: (amount: string, unit: string) => `${amount} ${unit} used.`,
  units: { credits: 'credits', requests: 'premium requests', messages: 'messages' },
  pooled: 'The seat draws on its organisation’s pool.',
  spent: 'None is left. Wait for the reset, or raise your budget on GitHub.',
  inOverage: 'Further use is charged as overage.',
  resets: (day: string) => `It resets on ${day}.`,
  route: (host: string, exchanged: boolean) =>
    `${host}, with ${exchanged ? 'an exchanged token' : 'the GitHub token itself'}.`,
  offered: (count: number) => `${count} offered.`,
  noneOffered: 'The plan offers no selectable models. Check your Copilot plan and policies on GitHub.',
  hidden: (reason: HiddenReason, ids: string): string => `Hidden (${en.reasons[reason]}): ${ids}.`,
  reasons: {
    disabled: 'turned off on GitHub',
    terms: 'terms not accepted',
    protocol: 'unknown protocol',
    tools: 'cannot call tools',
    'not-offered': 'not offered for selection',
  },
};

export type Words = typeof en;

const zh: Words = {
  language: 'zh',
  general: '设置与网络',
  unnamed: '未识别的账号',
  checks: {
    settings: '设置',
    proxy: '代理',
    tls: 'TLS',
    signIn: '登录',
    plan: '套餐',
    quota: '额度',
    host: '主机',
    models: '模型',
  },
  allWell: 'Copilot 已就绪。未消耗任何额度。',
  problems: (count) => `Copilot 有 ${count} 个问题。未消耗任何额度。`,
  valid: '有效。',
  ignored: (keys) => `已忽略未知的设置：${keys}。`,
  direct: '未设置。',
  viaProxy: (host, source) => `${host}，来自 ${source}。NO_PROXY 中的主机不经过代理。`,
  badProxy: (source) => `${source} 不是有效地址。请写成 http://proxy.example:8080 的形式。`,
  verified: (hosts) => `${hosts} 的证书受信任。`,
  untested: '未测试，因为没有 https 地址作出响应。',
  unverified: 'NODE_TLS_REJECT_UNAUTHORIZED=0 关闭了证书校验。请移除它。',
  untrusted:
    '证书被拒绝。如果你的网络会检查 TLS，请将其根证书加入系统证书库或在 NODE_EXTRA_CA_CERTS 中指定；否则请检查系统时间。',
  signedIn: (login, domain) => `${login ?? '已通过验证'}，位于 ${domain}。`,
  notReported: '未报告。',
  unlimited: '不限量。',
  used: (amount, unit) => `已使用 ${amount} ${unit}。`,
  units: { credits: '点额度', requests: '次高级请求', messages: '条消息' },
  pooled: '此席位使用组织的共享额度。',
  spent: '额度已用完。请等待重置，或在 GitHub 上提高预算。',
  inOverage: '继续使用将按超额计费。',
  resets: (day) => `将于 ${day} 重置。`,
  route: (host, exchanged) => `${host}，使用${exchanged ? '交换得到的令牌' : ' GitHub 令牌本身'}。`,
  offered: (count) => `提供 ${count} 个。`,
  noneOffered: '套餐没有可选择的模型。请在 GitHub 上检查 Copilot 套餐和策略。',
  hidden: (reason, ids) => `已隐藏（${zh.reasons[reason]}）：${ids}。`,
  reasons: {
    disabled: '已在 GitHub 上关闭',
    terms: '尚未接受条款',
    protocol: '未知协议',
    tools: '无法调用工具',
    'not-offered': '未开放选择',
  },
};

export function wordsIn(language: string): Words {
  return /zh|中文/i.test(language) ? zh : en;
}
