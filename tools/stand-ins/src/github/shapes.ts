/** Parts that many of GitHub's objects have. */
import { crc32 } from 'node:zlib';
import type { World } from './world.ts';

export function identity(kind: string, key: string): { id: number; node_id: string } {
  const id = crc32(`${kind} ${key}`);
  return { id, node_id: Buffer.from(`${kind}${id}`).toString('base64') };
}

export function timestamp(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

/** The `…_url` fields that point below an object, from their names with spaces between. */
export function urlsBelow(url: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${url}/${name}`]));
}

export function userShape({ urls }: World, login: string | null): object | null {
  if (login === null) return null;
  const url = `${urls.api}/users/${login}`;
  return {
    ...identity('User', login),
    login,
    url,
    html_url: `${urls.web}/${login}`,
    gravatar_id: '',
    type: 'User',
    site_admin: false,
    ...urlsBelow(
      url,
      'avatar followers following gists starred subscriptions organizations repos events received_events',
    ),
  };
}
