import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { messageOf, shownAs } from '../../src/composer/message.ts';
import { lastRequest, lines, shareHost, Side, storedSideSessions } from '../fixtures/side.ts';

const models = [{ id: 'deepseek-v4-flash' }, { id: 'seeing', inputModalities: ['text', 'image'] }];
const nextMain = shareHost(undefined, { rows: [{ id: 'llm-deepseek', config: { models } }] });

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const file = (name, data) => ({ name, mediaType: '', base64: Buffer.from(data).toString('base64') });

test('whatever is typed, quoted or attached is read back as that, and only typed words can mention', () => {
  const tricky = ['"', '\n\n', '\\', ' /skill ', 'dsh-session:x', 'The user quotes: "a"\n\n', '\u2028', 'a'];
  const words = fc.array(fc.constantFrom(...tricky), { maxLength: 4 }).map((parts) => parts.join(''));
  return fc.assert(
    fc.property(words, words, words, (text, quote, name) => {
      const parts = { id: '1', quote, files: [{ name, text: quote }], images: [] };
      const shown = shownAs(messageOf({ ...parts, text }));
      expect(shown).toMatchObject({ quote, attachments: [{ kind: 'text', name }] });
      expect(shown.text.trimEnd()).toBe(text.trimEnd());
      for (const block of messageOf({ ...parts, text: '' }).content) {
        expect(block.text).not.toMatch(/dsh-session:|\s\/skill/);
      }
    }),
  );
});

test('files and images reach the model with the first question; what breaks a limit is refused with it', async () => {
  const { host, main, side } = await nextMain();
  const { model: blind } = await host.call('side-chat/preview', { mainId: main.id });
  const start = { model: { provider: blind.provider, model: 'seeing' } };
  const { maxImageBytes, maxTextFileBytes, maxAttachments } = await host.call('side-chat/limits');
  const refusals = [
    [[file('big.txt', 'x'.repeat(maxTextFileBytes + 1))], 'attachment-too-large', '256 KiB'],
    [[file('big.png', Buffer.concat([PNG], maxImageBytes + 1))], 'attachment-too-large', '3.5 MiB'],
    [Array(maxAttachments + 1).fill(file('a.txt', 'a')), 'too-many-attachments', '10'],
    [[file('a.zip', 'PK\x03\x04\0')], 'bad-attachment', 'a.zip'],
    [[file('torn.png', PNG.subarray(0, 20))], 'bad-attachment', 'pixels'],
  ];
  for (const [attachments, code, words] of refusals) {
    const message = expect.stringContaining(words);
    await expect(side.send('Look', { attachments, start })).rejects.toMatchObject({ code, message });
  }
  const attachments = [
    file('named.jpg', PNG),
    file('win.txt', Buffer.from('\ufeff你好 dsh-session:!', 'utf16le')),
  ];
  await expect(side.send('Look', { attachments })).rejects.toMatchObject({ code: 'no-vision' });
  expect(await storedSideSessions(host)).toEqual([]);

  const view = await side.ask('', { attachments, quote: 'QUOTED', start });
  expect(lines(view)).toEqual(['> ', '< OK']);
  expect(view.rows[0]).toMatchObject({
    quote: 'QUOTED',
    attachments: [{ kind: 'image' }, { name: 'win.txt' }],
  });
  expect(JSON.stringify(lastRequest(host).messages)).toMatch(/data:image\/png.*win\.txt.*你好.*QUOTED/);
  await expect(side.call('configure', { model: blind })).rejects.toMatchObject({ code: 'no-vision' });

  await host.restart();
  const { imageId } = view.rows[0].attachments[0];
  expect(await side.call('image', { imageId })).toEqual({
    mediaType: 'image/png',
    base64: PNG.toString('base64'),
  });
  await expect(new Side(host, main.id).call('image', { imageId })).rejects.toMatchObject({
    code: 'no-image',
  });
});

test('files, sessions, skills and commands complete before and after the first question, and take effect', async () => {
  const { host, side } = await nextMain();
  await mkdir(join(host.workspace, 'my docs'));
  await writeFile(join(host.workspace, 'my docs/read me.md'), '');
  await mkdir(join(host.workspace, '.dsh/skills/comb'), { recursive: true });
  await writeFile(
    join(host.workspace, '.dsh/skills/comb/SKILL.md'),
    '---\nname: comb\ndescription: Combs\n---\nSKILL-BODY',
  );
  const other = await host.newSession();
  await other.ask('OTHER-SECRET');
  await host.rpc('session.rename', { sessionId: other.id, title: 'Zebra [notes]' });
  const inserts = async (trigger, query) =>
    (await side.call('complete', { mainId: other.id, trigger, query })).map(({ insert }) => insert);

  expect(await inserts('@', '"my docs/')).toEqual(['@"my docs/read me.md" ']);
  expect(await inserts('/', 'COM')).toEqual(['/compact ', '/comb ']);
  expect(await inserts('/', 'permission')).toEqual([]);
  await side.ask('First');
  await host.restart();
  const [mention] = await inserts('@', 'zebra');
  const view = await side.ask(`/comb ${mention}`);
  expect(lines(view).slice(2)).toEqual([`> /comb ${mention}`, '< OK']);
  expect(host.model.requests.at(-1).prompt).toContain('OTHER-SECRET');
  expect(host.model.requests.at(-1).prompt).toContain('SKILL-BODY');
});
