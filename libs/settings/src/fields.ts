/** Kinds of setting that several plugins have. */
import * as z from 'zod';
import { isCredentialRef, mayCarrySecret } from '@dsh-tack/credentials';
import { saying } from '@dsh-tack/host/contract';

const MAX_URL_LENGTH = 2048;

export const credentialRefField = z
  .string()
  .trim()
  .refine(
    isCredentialRef,
    saying({
      en: 'Give the name of a credential, such as GITHUB_TOKEN, and not the token itself',
      zh: '请填写凭据的名称（如 GITHUB_TOKEN），而不是令牌本身',
    }),
  );

/** The address of a service that receives a secret, without its trailing slash. */
export const serviceUrlField = z
  .string()
  .trim()
  .max(MAX_URL_LENGTH)
  .refine(
    (text) => {
      const url = URL.parse(text);
      return url !== null && mayCarrySecret(url) && url.href === url.origin + url.pathname;
    },
    saying({
      en: 'Give an https address with no user name or query; http is allowed for this machine only',
      zh: '请填写不含用户名和查询参数的 https 地址；http 仅限本机',
    }),
  )
  .transform((text) => new URL(text).href.replace(/\/+$/, ''));

/** Empty means that the environment decides. */
export const proxyUrlField = z
  .string()
  .trim()
  .refine(
    (text) => {
      const url = URL.parse(text);
      return text === '' || (/^https?:\/\/[^\s\\]+$/i.test(text) && url?.password === '');
    },
    saying({
      en: 'Give an address such as http://proxy.example:8080; a proxy with a password belongs in HTTPS_PROXY',
      zh: '请填写形如 http://proxy.example:8080 的地址；带密码的代理请写在 HTTPS_PROXY 中',
    }),
  );
