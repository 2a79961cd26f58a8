/** What is left of an allowance. Only a limited one can be spent: a pooled seat reports zero and still works. */
import type { Quota } from '../quota/quota.ts';
import type { Finding } from './contract.ts';
import type { Words } from './words.ts';

export function quotaFinding(quota: Quota, words: Words): Finding {
  const { kind, unit, used, entitlement, percentLeft, overagePermitted, resetsAt } = quota;
  const check = words.checks.quota;
  if (kind === 'unreported') return { check, verdict: 'warning', detail: words.notReported };
  if (kind === 'unlimited') return { check, verdict: 'ok', detail: words.unlimited };

  const figure = (count: number): string => count.toLocaleString('en', { maximumFractionDigits: 2 });
  const amount = [used, entitlement].flatMap((count) => (count === null ? [] : figure(count))).join(' / ');
  const spent = percentLeft === 0;
  const sentences = [
    used === null ? words.notReported : words.used(amount, unit === null ? '' : words.units[unit]),
    kind === 'pooled' && words.pooled,
    spent && (overagePermitted ? words.inOverage : words.spent),
    resetsAt !== null && words.resets(resetsAt.slice(0, 10)),
  ];
  const verdict = spent ? (overagePermitted ? 'warning' : 'error') : 'ok';
  return { check, verdict, detail: sentences.filter(Boolean).join(' ') };
}
