/** Kinds of setting that several plugins have. */
import * as z from 'zod';
import { isCredentialRef, mayCarrySecret } from '@dsh-tack/credentials';

const MAX_URL_LENGTH = 2048;

export const credentialRefField = z
  .string()
  .trim()
  .refine(isCredentialRef, 'Give the name of a credential, such as GITHUB_TOKEN, and not the token itself');

/** The address of a service that receives a secret, without its trailing slash. */
export const serviceUrlField = z
  .string()
  .trim()
  .max(MAX_URL_LENGTH)
  .refine((text) => {
    const url = URL.parse(text);
    return url !== null && mayCarrySecret(url) && url.href === url.origin + url.pathname;
  }, 'Give an https address with no user name or query; http is allowed for this machine only')
  .transform((text) => text.replace(/\/+$/, ''));

/** Empty means that the environment decides. */
export const proxyUrlField = z
  .string()
  .trim()
  .refine((text) => {
    const url = URL.parse(text);
    return text === '' || (url !== null && /^https?:$/.test(url.protocol) && url.password === '');
  }, 'Give an address such as http://proxy.example:8080; a proxy with a password belongs in HTTPS_PROXY');
