/** A review holds the reasons for its unknown figures in English, as its JSON gives them. A Chinese report looks them up. */
import { HOSTS } from '../../hosts/registry.ts';

const PATTERNS: readonly (readonly [english: RegExp, chinese: string])[] = [
  [/^Some requests have only (\S+), with no (\w+)\.$/, '部分请求只有 $1，没有 $2。'],
  [/^Some (\S+) sessions record no usage\.$/, '部分 $1 会话没有记录用量。'],
  [/^Some sessions record no usage\.$/, '部分会话没有记录用量。'],
  [/^Some token counts are not recorded\.$/, '部分 token 数未被记录。'],
  [/^Some usage has no recorded cost\. .*/, '部分用量没有记录费用。请用 --pricing-table 为其 token 定价。'],
  [/^The price table lacks a price for an unnamed model\.$/, '价格表中缺少某个未命名模型的价格。'],
  [/^The price table lacks a price for (\S+)\.$/, '价格表中缺少 $1 的价格。'],
  [/^No usage was read\.$/, '没有读取到任何用量。'],
];

/** One that only another version gives stays as it is. */
export function inChinese(reason: string): string {
  const blindSpot = HOSTS.flatMap(({ blindSpots }) => blindSpots).find(({ en }) => en === reason);
  const pattern = PATTERNS.find(([english]) => english.test(reason));
  return blindSpot?.['zh-CN'] ?? (pattern ? reason.replace(...pattern) : reason);
}
