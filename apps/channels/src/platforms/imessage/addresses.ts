/** People's addresses in Apple's canonical form: phone numbers as E.164, e-mail addresses in lower case. */
import type { SingleServiceAddressInfo } from '@photon-ai/advanced-imessage/grpc';

/** The sender of an SMS can be forged, so it is a user of its own, whom an owner must allow by name. */
const SMS = 'sms:';

/** `p:` and `e:` are Apple's own prefixes. */
const SCHEME = /^(?:tel|mailto|p|e):/;

/** YAML drops the plus of an unquoted number. Fewer than 11 digits could be a national number, and so a stranger's. */
const PHONE_NUMBER = /^(?:(?:\+|00)([1-9]\d{6,14})|([1-9]\d{10,14}))$/;

export function addressOf(written: string): string | undefined {
  // A number copied from Contacts comes with invisible direction marks.
  const text = written
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase()
    .replace(SCHEME, '');
  if (text.includes('@')) return /^[^\s@<>:]+@[^\s@<>.]+(?:\.[^\s@<>.]+)+$/.test(text) ? text : undefined;
  const match = PHONE_NUMBER.exec(text.replace(/\(0\)|[\s().\p{Pd}]/gu, ''));
  return match ? `+${match[1] ?? match[2] ?? ''}` : undefined;
}

export function userIdOf(written: string): string | undefined {
  if (!written.toLowerCase().startsWith(SMS)) return addressOf(written);
  const address = addressOf(written.slice(SMS.length));
  return address && SMS + address;
}

export function senderIdOf({ address, service }: SingleServiceAddressInfo): string {
  return (service === 'SMS' ? SMS : '') + (addressOf(address) ?? address);
}
