/** Words and shapes that give a demanding task away, in English and Chinese. */

const anyOf = (english: string, chinese: string): RegExp =>
  new RegExp(String.raw`(?:\b(?:${english})|${chinese})`, 'u');

/** Kinds of work that take reasoning however briefly they are asked for. */
export const HARD_WORK = anyOf(
  [
    'architect|re-?design|design (?:a|an|the|our)\\b|refactor|rewrite|re-?implement|migrat(?:e|ing)|from scratch',
    'race condition|data race|deadlock|concurren|thread.safe|lock.free|distributed|consensus|idempoten',
    'leak|root cause|debug|investigat|diagnos|flaky|intermittent|segfault|corrupt|regression',
    'optimi[sz]|bottleneck|scalab|latency|throughput|complexity|trade-?offs?\\b',
    'security|vulnerab|threat model|audit|cryptograph|injection',
    'prove\\b|proof\\b|derive\\b|theorem|compiler|interpreter|backward.compatib|zero.downtime',
  ].join('|'),
  [
    '架构|设计一|重新设计|重构|重写|迁移|从零|从头',
    '竞态|竞争条件|死锁|并发|线程安全|无锁|分布式|一致性|幂等',
    '泄[漏露]|根本原因|根因|调试|排查|定位|诊断|偶发|偶尔|崩溃|损坏',
    '优化|瓶颈|扩展性|延迟|吞吐|复杂度|权衡',
    '安全|漏洞|威胁|审计|加密|注入',
    '证明|推导|定理|编译器|解释器|向后兼容|不停机',
  ].join('|'),
);

/** Work that reaches over a whole project. */
export const WIDE_SCOPE = anyOf(
  '(?:whole|entire|across the) (?:code ?base|repo|project|app|system|monorepo)|(?:all|every) (?:of )?(?:the |our )?(?:service|module|package|endpoint)|end.to.end',
  '整个(?:代码库|仓库|项目|系统|应用)|所有的?(?:服务|模块|接口)|端到端',
);

export const STACK_TRACE = /traceback \(most recent call last\)|panicked at|^ ?at \S+ ?\(\S+:\d+/mu;

export const LIST_ITEM = /^ ?(?:\d{1,2}[.)、]|[-*•] )/gmu;
