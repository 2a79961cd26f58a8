/** What a person types to sign in, as they really type or paste it. */
import * as z from 'zod';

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
