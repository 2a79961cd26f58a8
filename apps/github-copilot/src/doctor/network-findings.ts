/** The proxy in use, and what the accounts' requests showed about TLS. */
import { ModelFailure } from '@dsh-tack/host';
import type { Finding, Verdict } from './contract.ts';
import type { Examination } from './examine.ts';
import type { Words } from './words.ts';

type Environment = Readonly<Record<string, string | undefined>>;

/** Names the proxy's host alone, since its address can hold a password. */
export function proxyFinding(proxyUrl: string, environment: Environment, words: Words): Finding {
  const check = words.checks.proxy;
  const variables = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
  const source = proxyUrl ? 'proxyUrl' : variables.find((name) => environment[name]);
  if (source === undefined) return { check, verdict: 'ok', detail: words.direct };

  const address = proxyUrl || (environment[source] ?? '');
  const host = URL.parse(address.includes('://') ? address : `http://${address}`)?.host;
  if (!host) return { check, verdict: 'error', detail: words.badProxy(source) };
  return { check, verdict: 'ok', detail: words.viaProxy(host, source) };
}

export function tlsFinding(
  examined: readonly Examination[],
  environment: Environment,
  words: Words,
): Finding {
  const finding = (verdict: Verdict, detail: string): Finding => ({
    check: words.checks.tls,
    verdict,
    detail,
  });
  if (environment.NODE_TLS_REJECT_UNAUTHORIZED === '0') return finding('error', words.unverified);

  const rejected = examined
    .flatMap(({ profile, models }) => [profile, models])
    .some(
      (result) =>
        result instanceof ModelFailure &&
        result.code === 'TRANSPORT' &&
        /certificate|cert's/i.test(result.message),
    );
  if (rejected) return finding('error', words.untrusted);

  const answered = examined.flatMap(({ account, profile, route, models }) => [
    ...(profile instanceof ModelFailure ? [] : [account.addresses.rest]),
    ...(models instanceof ModelFailure || route instanceof ModelFailure ? [] : [route.baseUrl]),
  ]);
  const hosts = new Set(answered.filter((url) => url.startsWith('https:')).map((url) => new URL(url).host));
  return hosts.size > 0
    ? finding('ok', words.verified([...hosts].join(', ')))
    : finding('warning', words.untested);
}
