/** Reads an HTTP request as a call of one of the routes. */
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { snowflake, type StoredFile } from './model.ts';
import { Violation } from './refusal.ts';
import { ROUTES, type Call } from './routes.ts';

const PATTERNS = Object.keys(ROUTES).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(' ', ' /api/v10').replace(/\{\w+\}/g, '([^/]+)')}$`),
}));

export async function callOf(request: IncomingMessage, url: URL): Promise<Call> {
  const line = `${request.method ?? ''} ${decodeURIComponent(url.pathname)}`;
  const known = PATTERNS.find(({ pattern }) => pattern.test(line));
  if (known === undefined) throw new Violation(404, 0, `404: Not Found (${line})`);
  if (!request.headers['user-agent']?.startsWith('DiscordBot (')) {
    throw new Violation(403, 40_333, 'The User-Agent is not that of a bot');
  }
  const { json, files } = await partsOf(await buffer(request), request.headers['content-type'] ?? '');
  const ids = known.pattern.exec(line)?.slice(1) ?? [];
  return { route: known.route, ids, query: url.searchParams, files, body: JSON.parse(json) as Call['body'] };
}

async function partsOf(body: Buffer, type: string): Promise<{ json: string; files: StoredFile[] }> {
  if (!type.startsWith('multipart/form-data')) return { json: String(body) || '{}', files: [] };
  const reply = new Response(new Uint8Array(body), { headers: { 'content-type': type } });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- it is only slow for large uploads
  const form = await reply.formData();
  const parts = { json: '{}', files: [] as StoredFile[] };
  for (const [name, value] of form) {
    if (typeof value === 'string' && name === 'payload_json') parts.json = value;
    else if (typeof value !== 'string' && /^files\[\d\]$/.test(name)) {
      const data = await value.bytes();
      parts.files.push({ id: snowflake(), name: value.name, mediaType: value.type, data });
    } else throw new Violation(400, 50_035, `There is no part ${name}`);
  }
  return parts;
}
