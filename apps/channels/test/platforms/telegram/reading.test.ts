import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { markdownOf } from '../../../src/platforms/telegram/reading/entities.ts';
import { OWNER } from '../../channel.ts';
import { connect } from './connect.ts';

const person = (id) => ({ id, is_bot: false, first_name: 'Sender' });
const BOT = { id: 7_000_000_001, is_bot: true, first_name: 'Bot' };
const CHANNEL = { id: -7, type: 'channel', title: 'News' };
const file = (file_id, more = {}) => ({ file_id, file_unique_id: file_id, file_size: 9, ...more });
const PHOTO = [
  file('s', { width: 90, height: 60 }),
  file('l', { width: 2560, height: 1700 }),
  file('m', { width: 800, height: 530 }),
];
const IMAGE = { kind: 'image', ref: 'l', size: 9 };
const CLIP = { width: 1, height: 1, duration: 1 };
const VOICE = { voice: file('v', { duration: 1 }) };
const TOPIC = { forum_topic_created: { name: 'Work', icon_color: 1 } };
const PLACE = { latitude: 52.5, longitude: -13.4 };
const earlier = (fields, from = person(1)) => ({
  message_id: 1,
  date: 1,
  chat: { id: -100, type: 'supergroup' },
  from,
  ...fields,
});

/** Each style is `[type, the words that have it, further fields]`. */
const written = (text, ...styles) => ({
  text,
  entities: styles.map(([type, words, more]) => ({
    type,
    offset: text.indexOf(words),
    length: words.length,
    ...more,
  })),
});

describe('the agent gets all that the sender meant', () => {
  test.each([
    [
      'a link behind words',
      written('😀 see this', ['text_link', 'this', { url: 'https://a.io/' }], ['bold', 'see this']),
      { text: '😀 **see [this](https://a.io/)**' },
    ],
    [
      'code',
      written('run a`b then x = 1 ok', ['code', 'a`b'], ['pre', 'x = 1', { language: 'py' }]),
      { text: 'run ``a`b`` then \n```py\nx = 1\n```\n ok' },
    ],
    [
      'marks that the app took for italics',
      written('edit init.py', ['italic', 'init']),
      { text: 'edit __init__.py' },
    ],
    [
      'struck and quoted words',
      written('a\nb\nold', ['blockquote', 'a\nb'], ['strikethrough', 'old']),
      { text: '> a\n> b\n~~old~~' },
    ],
    ['a pasted command', written('/start AB12', ['code', '/start AB12']), { text: '/start AB12' }],
    ['a pasted code', written('AB-12', ['code', 'AB-12']), { text: 'AB-12' }],
    [
      'the largest photo and its caption',
      { photo: PHOTO, caption: 'a b', caption_entities: [{ type: 'code', offset: 2, length: 1 }] },
      { text: 'a `b`', attachments: [IMAGE] },
    ],
    ['a live photo', { live_photo: file('lp', CLIP), photo: PHOTO }, { attachments: [IMAGE] }],
    [
      'a document',
      { document: file('d', { file_name: 'a.pdf' }) },
      { attachments: [{ kind: 'file', ref: 'd', name: 'a.pdf', size: 9 }] },
    ],
    [
      'an animation, once',
      { animation: file('a', CLIP), document: file('a') },
      { attachments: [{ ref: 'a' }] },
    ],
    ['a video', { video: file('v', CLIP) }, { attachments: [{ kind: 'file', ref: 'v' }] }],
    [
      'a venue, once',
      { location: PLACE, venue: { location: PLACE, title: 'Depot', address: 'Main St' } },
      { text: 'Location: Depot, Main St, latitude 52.5, longitude -13.4' },
    ],
    ['a contact', { contact: { first_name: 'Desk', phone_number: '+100' } }, { text: 'Contact: Desk, +100' }],
    [
      'a checklist',
      {
        checklist: {
          title: 'Ship',
          tasks: [
            { id: 1, text: 'a', completion_date: 5 },
            { id: 2, text: 'b', completion_date: 0 },
          ],
        },
      },
      { text: 'Ship\n- [x] a\n- [ ] b' },
    ],
    [
      'a poll',
      {
        poll: {
          id: '1',
          question: 'Which?',
          options: [{ persistent_id: 'a', text: 'A', voter_count: 2 }],
          total_voter_count: 2,
          is_closed: false,
          is_anonymous: true,
          type: 'regular',
          allows_multiple_answers: false,
          allows_revoting: false,
          members_only: false,
        },
      },
      { text: 'Poll: Which?\n- A (votes: 2)' },
    ],
    [
      'a reply, with its media',
      { text: 'fix', reply_to_message: earlier({ photo: PHOTO, caption: 'broken' }) },
      { text: 'fix', quote: 'broken', attachments: [IMAGE] },
    ],
    [
      'only the part that was quoted',
      { text: 'why', reply_to_message: earlier({ text: 'one two' }), quote: { text: 'two', position: 4 } },
      { text: 'why', quote: 'two' },
    ],
    [
      'a reply to another chat',
      {
        text: 'fix',
        quote: { text: 'log', position: 0 },
        external_reply: { origin: { type: 'hidden_user', date: 1, sender_user_name: 'X' }, photo: PHOTO },
      },
      { text: 'fix', quote: 'log', attachments: [IMAGE] },
    ],
    [
      'a forward, never as a command',
      { text: '/new@other_bot', forward_origin: { type: 'channel', date: 1, chat: CHANNEL, message_id: 1 } },
      { quote: 'Forwarded from News:\n/new@other_bot' },
    ],
    ['no link preview', { text: 'a.io', link_preview_options: { url: 'https://b.io/' } }, { text: 'a.io' }],
    ["no reply to the topic's creation", { text: 'go', reply_to_message: earlier(TOPIC) }, { text: 'go' }],
    ['a voice message, as unusable', VOICE, { unusable: 'a voice message' }],
    [
      'a reply to one, as unusable',
      { text: 'do it', reply_to_message: earlier(VOICE) },
      { text: 'do it', unusable: 'a voice message' },
    ],
  ])('%s', async (_name, fields, expected) => {
    const { read } = await connect();
    expect(await read(fields)).toMatchObject({
      text: '',
      attachments: [],
      quote: undefined,
      unusable: undefined,
      ...expected,
    });
  });

  test('a rich message', async () => {
    const { bot, receive, telegram } = await connect();
    const paragraph = (text) => ({ type: 'paragraph', text });
    const cell = (text) => ({ text, align: 'left', valign: 'top' });
    const blocks = [
      { type: 'heading', size: 2, text: 'Plan' },
      paragraph(['See ', { type: 'url', text: { type: 'code', text: 'this' }, url: 'https://a.io/' }]),
      { type: 'list', items: [{ label: '1.', has_checkbox: true, blocks: [paragraph('one')] }] },
      { type: 'details', summary: 'More', blocks: [{ type: 'pre', text: 'x', language: 'sh' }] },
      { type: 'table', cells: [[cell('a'), cell('b')]] },
      { type: 'blockquote', blocks: [{ type: 'photo', photo: PHOTO, caption: { text: 'shot' } }] },
    ];
    bot.write({ from: OWNER, fields: { rich_message: { blocks } } });
    expect((await receive()).messages).toMatchObject([
      {
        text: '## Plan\n\nSee [`this`](https://a.io/)\n\n1. [ ] one\n\nMore\n\n```sh\nx\n```\n\n| a | b |\n\n> shot',
        attachments: [IMAGE],
      },
    ]);
    expect(telegram.violations).toEqual([]);
  });

  test('entities never lose or repeat a character, even if they overlap', async () => {
    const entity = fc.record({
      type: fc.constantFrom('bold', 'code', 'url'),
      offset: fc.nat(9),
      length: fc.nat(12),
    });
    await fc.assert(
      fc.property(fc.array(entity), (entities) => {
        expect(markdownOf('abcd,efghi', entities).replace(/[*` ]/g, '')).toBe('abcd,efghi');
      }),
    );
  });
});

test.each([
  ['a new topic', TOPIC],
  ['a pin', { pinned_message: earlier({ text: 'task one' }) }],
  ['a new chat photo', { new_chat_photo: PHOTO }],
  ['an upgrade', { migrate_to_chat_id: -5 }],
  [
    'an automatic forward',
    { text: 'post', from: person(777000), sender_chat: CHANNEL, is_automatic_forward: true },
  ],
  ["a bot's message", { text: 'hi', from: BOT }],
  ['H11: a command for another bot', { text: '/stop@other_bot' }],
])('nothing comes of %s', async (_name, fields) => {
  const { read } = await connect();
  expect(await read(fields, { chatId: -100 })).toBeUndefined();
});

test.each([
  ['plain talk', { text: 'go' }, true],
  ['a mention of someone else', written('@other go', ['mention', '@other']), false],
  ['a mention by name', written('Other go', ['text_mention', 'Other', { user: person(1) }]), false],
  ['a mention of both', written('@other @Our_Bot go', ['mention', '@other'], ['mention', '@Our_Bot']), true],
  ['a scoped package', written('add @types/node', ['mention', '@types']), true],
  [
    "a forward's mention",
    {
      ...written('@other', ['mention', '@other']),
      forward_origin: { type: 'user', date: 1, sender_user: person(1) },
    },
    true,
  ],
  ['a reply to someone else', { text: 'go', reply_to_message: earlier({ text: 'a' }) }, false],
  [
    'such a reply with our command',
    { text: '/stop@our_bot', reply_to_message: earlier({ text: 'a' }) },
    true,
  ],
  [
    'a reply to the bot',
    { ...written('tell @other', ['mention', '@other']), reply_to_message: earlier({ text: 'a' }, BOT) },
    true,
  ],
  ['a reply to oneself', { text: 'go', reply_to_message: earlier({ text: 'a' }, person(OWNER)) }, true],
  ["talk in someone else's topic", { text: 'go', reply_to_message: earlier(TOPIC) }, true],
])('in a group, %s', async (_name, fields, isAddressed) => {
  const { read } = await connect();
  expect(await read(fields, { chatId: -100 })).toMatchObject({ isAddressed });
  expect(await read(fields)).toMatchObject({ isAddressed: true });
});

test.each(['/stop@Our_Bot', '@our_bot /stop', '@Our_Bot, /stop'])('H11: %s is /stop', async (text) => {
  const { read } = await connect();
  expect(await read({ text }, { chatId: -100 })).toMatchObject({ text: '/stop' });
});

test('the items of an album share its id and its addressee', async () => {
  const { read } = await connect();
  const item = { photo: PHOTO, media_group_id: '5' };
  const caption = { caption: '@other', caption_entities: [{ type: 'mention', offset: 0, length: 6 }] };
  const first = await read({ ...item, ...caption }, { chatId: -100 });
  const second = await read(item, { chatId: -100 });
  expect([first, second]).toMatchObject(Array(2).fill({ album: '-100:5', isAddressed: false }));
  expect(first.key).not.toBe(second.key);
});

test('a topic is a thread, and a chain of replies is not', async () => {
  const { read } = await connect();
  expect((await read({ text: 'a' }, { chatId: -100, topic: 12 })).chat).toEqual({ id: '-100', thread: '12' });
  expect((await read({ text: 'a', message_thread_id: 3 }, { chatId: -100 })).chat).toEqual({ id: '-100' });
});

test('a message that cannot be read is declined, and holds up no other', async () => {
  const { read } = await connect();
  const odd = written('very soon', ['date_time', 'soon', { unix_time: 2 ** 50, date_time_format: '' }]);
  const declined = { unusable: 'a message that cannot be read' };
  expect(await read(odd)).toMatchObject(declined);
  expect(await read({ text: 'When?', reply_to_message: earlier(odd) })).toMatchObject(declined);
  expect(await read({ text: 'Next' })).toMatchObject({ text: 'Next' });
});
