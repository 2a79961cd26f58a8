import { expect, test } from '@jest/globals';
import { file, FULL_ACCESS, REPORT, startMediaChannel } from './media-channel.ts';
import { GPS, marked, TURNED_HEIC } from './samples.ts';
import { shareHost } from '../shared-host.ts';

shareHost();

const STAND_INS = ['telegram', 'discord', 'photon', 'weixin'];

test.each(STAND_INS)(
  'over %s, a phone photo, a HEIC file and a log come in, and files go out',
  async (name) => {
    const { startRig } = await import(`@dsh-tack/stand-ins/${name}`);
    const channel = await startMediaChannel(FULL_ACCESS, startRig);
    await channel.giveSight();

    const photo = marked(4032, 3024).withExif(GPS).withMetadata({ orientation: 8 }).jpeg().toBuffer();
    expect(await channel.send({ kind: 'image', name: 'photo.jpg', data: await photo })).toEqual(['Seen']);
    expect(await channel.savedFiles()).toEqual([]);

    const sent = [await file(TURNED_HEIC, 'IMG_0042.HEIC'), await file('It broke', 'build log.txt')];
    expect(await channel.send(...sent)).toEqual(['Seen']);
    const upright = { format: 'jpeg', width: 1500, height: 2000, hasExif: false };
    expect(await channel.pictures()).toEqual([
      { ...upright, red: 'bottom left' },
      { ...upright, red: 'top right' },
    ]);
    const [heic, log] = await channel.savedFiles();
    expect(heic.path).toMatch(/\/IMG_0042-\w{8}\.HEIC$/);
    expect(log.path).toMatch(/\/build[-_]log-\w{8}\.txt$/);
    expect(TURNED_HEIC.equals(heic.data)).toBe(true);
    expect(String(log.data)).toBe('It broke');

    const chart = await marked(64, 48).png().toBuffer();
    await channel.put('chart.png', chart);

    expect(await channel.call('report.txt')).toBe('Sent "report.txt" (22 B) to the chat.');
    expect(await channel.call('chart.png', { kind: 'image' })).toContain('Sent "chart.png"');
    const [report, picture] = channel.sentFiles();
    expect([report.name, String(report.data), chart.equals(picture.data)]).toEqual([
      'report.txt',
      REPORT,
      true,
    ]);
    expect(await channel.status()).toMatchObject({ unresolved: [] });
  },
);
