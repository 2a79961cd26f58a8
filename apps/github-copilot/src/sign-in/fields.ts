/** What a person types to sign in, as they really type or paste it. */
import * as z from 'zod';
import { RouteError } from '@dsh-tack/host/contract';

export const domainField = z
  .string()
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/^(?:https?:\/\/)?(?:www\.)?([^/]*).*$/, '$1'))
  .refine(
    (host) => /^(?:github|[a-z0-9][a-z0-9-]{0,62}\.ghe)\.com$/.test(host),
    'Give github.com, or your company’s address such as acme.ghe.com',
  );

export const clientIdField = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9.]{8,32}$/, 'Give the Client ID from your app’s page on GitHub, and not its secret');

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
