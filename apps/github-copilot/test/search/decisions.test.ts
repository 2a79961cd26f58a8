import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { FALLBACKS, PRIMARIES } from '../../src/search/choices.ts';
import { Proofs } from '../../src/search/proofs.ts';
import { Reply } from '../../src/search/reply.ts';
import { resultOf } from '../../src/search/result.ts';
import { searchersFor } from '../../src/search/route.ts';

const POLICY = { includeSources: true, stripServerTools: true };
const SEARCH = { type: 'web_search_call', status: 'completed' };
const completed = (...output) => ({ type: 'response.completed', response: { output } });
const message = (text, annotations) => ({ type: 'message', content: [{ text, annotations }] });

function resultFrom(...events) {
  const reply = new Reply();
  for (const event of events) reply.read(typeof event === 'string' ? event : JSON.stringify(event));
  return resultOf(reply.searchedItems(), POLICY);
}

test.each([
  ['auto', 'none', 'copilot', ['copilot']],
  ['auto', 'copilot', 'copilot', ['copilot']],
  ['auto', 'copilot', 'deepseek-official', ['deepseek', 'copilot']],
  ['auto', 'copilot', 'another', ['copilot']],
  ['auto', 'none', 'another', ['deepseek']],
  ['auto', 'none', undefined, ['deepseek']],
  ['copilot', 'deepseek', 'another', ['copilot', 'deepseek']],
])('%s with fallback %s, in a chat on %s', (searchProvider, searchFallback, chat, searchers) => {
  expect(searchersFor({ searchProvider, searchFallback, enabled: true, providers: [] }, chat)).toEqual(
    searchers,
  );
});

test('no routing reaches Copilot while it is off or the chat is not listed', async () => {
  const barred = fc.constantFrom({ enabled: false, providers: [] }, { enabled: true, providers: ['listed'] });
  const routing = fc.record({
    searchProvider: fc.constantFrom(...PRIMARIES),
    searchFallback: fc.constantFrom(...FALLBACKS),
  });
  const chats = fc.constantFrom('copilot', 'deepseek-official', undefined);
  await fc.assert(
    fc.property(barred, routing, chats, (bar, choice, chat) => {
      expect(searchersFor({ ...bar, ...choice }, chat)).not.toContain('copilot');
    }),
  );
});

test('sources are web pages, cited ones first and each once, and citation marks are dropped', () => {
  const read = ['https://b.example/', 'https://a.example/x?q=1', 'file:///notes', 'no url'];
  const cited = [null, { url: 7 }, { url: 'https://a.example/x?q=1&utm_source=openai', title: ' A\n page ' }];
  const search = { ...SEARCH, action: { sources: read.map((url) => ({ url })) } };
  expect(
    resultFrom('[not json', completed(search, message('Yes.\uE200cite\uE202turn0search1\uE201', cited))),
  ).toEqual({
    content: 'Yes.',
    sources: [{ url: 'https://a.example/x?q=1', title: 'A page' }, { url: 'https://b.example/' }],
    truncated: false,
  });
});

test('a search that finds nothing is a result', () => {
  expect(resultFrom(completed(SEARCH))).toEqual({ sources: [], truncated: false });
});

test.each([
  [completed(message('From memory', [{ url: 'https://a.example/' }])), 'without searching'],
  [completed({ ...SEARCH, status: 'failed' }, message('Sorry')), 'search tool failed'],
  [{ type: 'response.failed', response: { error: { message: 'overloaded' } } }, '(overloaded)'],
  [{ type: 'response.incomplete', response: { output: [] } }, 'could not finish'],
  [
    {
      type: 'response.incomplete',
      response: {
        output: [SEARCH, message('It is safe to')],
        incomplete_details: { reason: 'max_output_tokens' },
      },
    },
    '(max_output_tokens)',
  ],
  [{ type: 'error', message: 'try later' }, '(try later)'],
  [{ type: 'response.output_item.done', item: SEARCH }, 'broke off'],
])('%j is no result', (event, reason) => {
  expect(() => resultFrom(event)).toThrow(reason);
});

test('fields of any shape never break the reading of a search', async () => {
  const any = fc.jsonValue();
  await fc.assert(
    fc.property(any, any, any, any, (noise, action, content, annotations) => {
      const items = [
        noise,
        { ...SEARCH, action },
        { type: 'message', content },
        message('Yes.', annotations),
      ];
      expect(resultFrom(JSON.stringify(noise), completed(...items)).content).toContain('Yes.');
    }),
  );
});

test('a probe that another session cancels is run again for those who shared it', async () => {
  const [proofs, model] = [new Proofs(), {}];
  const [theirs, ours] = [new AbortController().signal, new AbortController().signal];
  const verdicts = await Promise.allSettled([
    proofs.of(model, theirs, () => Promise.reject(new Error('Cancelled'))),
    proofs.of(model, theirs, () => Promise.resolve({ objection: 'unused' })),
    proofs.of(model, ours, () => Promise.resolve({ objection: 'ours' })),
  ]);
  expect(verdicts.map(({ value, reason }) => value?.objection ?? reason.message)).toEqual([
    'Cancelled',
    'Cancelled',
    'ours',
  ]);
});
