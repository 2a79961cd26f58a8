import { readdir } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { HttpFailure } from '@dsh-tack/http';
import { eventually } from '@dsh-tack/testkit';
import { MIB } from '@dsh-tack/text';
import { gather } from '../../src/media/gather.ts';
import { PlatformError } from '../../src/platforms/platform-error.ts';
import { file, startMediaChannel } from './media-channel.ts';
import { marked, noise } from './samples.ts';

test('one attachment that cannot be used declines the whole task, and leaves nothing', async () => {
  const channel = await startMediaChannel();
  const { host } = channel;
  const notes = file('Notes', 'notes.txt');
  const photo = await noise(200, 200).jpeg().toBuffer();

  expect(await channel.send(notes, file(photo, 'renamed.txt'))).toEqual([
    'This message was not run. The model deepseek-v4-flash cannot see pictures. Choose another with /model, or describe it in words.',
  ]);
  await channel.giveSight();
  expect(await channel.send(notes, file(photo, 'a.jpg'), file(photo.subarray(0, 5000), 'b.jpg'))).toEqual([
    'This message was not run. Attachment 3 of 3 could not be read as a picture. Send it again, or send a screenshot of it.',
  ]);
  expect(host.model.requests).toEqual([]);
  expect(await readdir(host.workspace)).toEqual(['report.txt']);
  expect((await host.files()).filter(({ path }) => path.startsWith('attachments'))).toEqual([]);

  expect(await channel.send(file(marked(500, 4500).png().toBuffer(), 'page.png'))).toEqual(['Seen']);
  expect(host.model.requests[0].prompt).toContain('The next 3 images are overlapping parts');
  expect(await channel.pictures()).toMatchObject(Array(3).fill({ format: 'png', width: 500 }));
  expect(await channel.ask('/model blind')).toEqual([expect.stringContaining('cannot see the pictures')]);
});

test('on a full disk, a task with a file is declined, and no part of the file stays', async () => {
  const { host, send, savedFiles } = await startMediaChannel();
  const disk = host.breakDisk({ path: '.dsh-inbox', effect: 'full', containing: 'Notes' });
  expect(await send(file('Notes', 'notes.txt'))).toEqual([expect.stringContaining('(ENOSPC)')]);
  expect(await readdir(`${host.workspace}/.dsh-inbox`)).toEqual(['.gitignore']);

  disk.mend();
  expect(await send(file('Notes', 'notes.txt'))).toEqual(['Seen']);
  expect((await savedFiles()).map(({ data }) => String(data))).toEqual(['Notes']);
});

describe('downloading', () => {
  const { signal } = new AbortController();
  const attachment = { kind: 'file', ref: '1' };
  const failure = (kind) => new HttpFailure(kind, new URL('http://127.0.0.1'), 'detail');
  const take = (attachments, download, until = signal) =>
    gather({ connection: { download } }, attachments, {}, until);

  function failing(...errors) {
    const connection = {
      calls: 0,
      download: async () => {
        const error = errors[connection.calls++];
        if (error) throw error;
        return Buffer.from('Whole');
      },
    };
    return connection;
  }

  test('outlasts a broken connection and a rate limit', async () => {
    const connection = failing(
      failure('interrupted'),
      new PlatformError('rate-limited', 'unsent', 'Slow', 5),
    );
    expect(String((await take([attachment], connection.download))[0].file.data)).toBe('Whole');
  });

  test.each([
    [failure('too-large'), 'is larger than 50 MiB'],
    [new PlatformError('reconnecting', 'failed', 'It has expired.'), 'downloaded (It has expired)'],
    [new PlatformError('rate-limited', 'unsent', 'Wait an hour', 3_600_000), 'downloaded (Wait an hour)'],
  ])('does not wait for what will not pass (%#)', async (error, reason) => {
    const connection = failing(error);
    await expect(take([attachment], connection.download)).rejects.toThrow(reason);
    expect(connection.calls).toBe(1);
  });

  test.each([
    [Array(21).fill(attachment), 'at most 20 attachments'],
    [[attachment, { ...attachment, size: 51 * MIB }], 'Attachment 2 of 2 is larger than 50 MiB'],
    [Array(3).fill({ ...attachment, size: 40 * MIB }), 'Attachment 3 of 3 takes the message past 100 MiB'],
  ])('does not begin past a limit (%#)', async (attachments, reason) => {
    const connection = failing();
    await expect(take(attachments, connection.download)).rejects.toThrow(reason);
    expect(connection.calls).toBe(0);
  });

  test('holds files of unknown size to the limit of the message', async () => {
    const limits = [];
    await take(Array(3).fill(attachment), async (_attachment, maxBytes) => {
      limits.push(maxBytes / MIB);
      return new Uint8Array(Math.min(maxBytes, 45 * MIB));
    });
    expect(limits).toEqual([50, 50, 10]);
  });

  test('judges what is shown as a picture by its bytes', async () => {
    const shown = (name, text) => take([{ kind: 'image', ref: '1', name }], async () => Buffer.from(text));
    expect(await shown('scan', '%PDF-1.7\n')).toMatchObject([
      { file: { name: expect.stringMatching(/\.pdf$/) } },
    ]);
    expect(await shown('logo.svg', '<svg/>')).toMatchObject([{ file: {}, images: [] }]);
    await expect(shown('photo.jpg', 'Bad gateway')).rejects.toThrow('The attachment could not be read');
  });

  test('takes eight messages at a time, and one that waits can be stopped', async () => {
    const held = Promise.withResolvers();
    let started = 0;
    const slow = () => {
      started += 1;
      return held.promise;
    };
    const all = Array.from({ length: 50 }, () => take([attachment], slow));
    const stop = new AbortController();
    const waiting = take([attachment], slow, stop.signal);
    await eventually(() => expect(started).toBe(8));
    stop.abort(new Error('Stopped'));
    await expect(waiting).rejects.toThrow('Stopped');
    held.resolve(Buffer.from('Whole'));
    await Promise.all(all);
    expect(started).toBe(50);
  });
});
