/** What a person types to sign in, as they really type or paste it. */
import * as z from 'zod';
import { RouteError, saying } from '@dsh-tack/host/contract';

export const domainField = z
  .string()
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/^(?:https?:\/\/)?(?:www\.)?([^/]*).*$/, '$1'))
  .refine(
    (host) => /^(?:github|[a-z0-9][a-z0-9-]{0,62}\.ghe)\.com$/.test(host),
    saying({
      en: 'Give github.com, or your company’s address such as acme.ghe.com',
      zh: '请填写 github.com，或形如 acme.ghe.com 的企业地址',
    }),
  );

export const clientIdField = z
  .string()
  .trim()
  .refine(
    (id) => /^[A-Za-z0-9.]{8,32}$/.test(id),
    saying({
      en: 'Give the Client ID from your app’s page on GitHub, and not its secret',
      zh: '请填写 GitHub 应用页面上的 Client ID，而不是它的密钥',
    }),
  );

export interface SignInChoice {
  readonly clientId: string;
  readonly domain: string;
}

/** Each mistake has a code of its own, so that the page can translate it. */
export function checkedChoice(typed: SignInChoice): SignInChoice {
  const read = (field: z.ZodType<string>, text: string, code: string, what: string): string => {
    const { data, error } = field.safeParse(text);
    if (error) throw new RouteError(code, `That is no ${what}. ${error.issues[0]?.message ?? ''}.`);
    return data;
  };
  return {
    clientId: read(clientIdField, typed.clientId, 'bad-client-id', 'client ID'),
    domain: read(domainField, typed.domain, 'bad-domain', 'address of GitHub'),
  };
}
