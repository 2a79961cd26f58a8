/** GitHub's two search syntaxes, as a test of one candidate. */
import { Refused } from '../exchange.ts';

export interface Candidate {
  readonly text: string;
  /** Such as `is:open`, in lower case. */
  readonly qualifiers: readonly string[];
}

export interface Query {
  readonly terms: readonly string[];
  readonly qualifiers: readonly string[];
  matches(candidate: Candidate): boolean;
}

type Test = (candidate: Candidate) => boolean;

const QUALIFIER = /^-?[a-z-]+:[^:]/i;
const SCOPE = /^(?:repo|user|org):/;
const OPERATORS = ['AND', 'OR', 'NOT'];

export function searchRefusal(message: string): Refused {
  return new Refused(422, 'Validation Failed', {
    errors: [{ resource: 'Search', field: 'q', code: 'invalid', message }],
  });
}

export function parseQuery(source: string, isAdvanced: boolean): Query {
  const tokens: string[] = source.match(/[()]|(?:"[^"]*"|[^\s()"])+/g) ?? [];
  const words = tokens.filter((token) => ![...OPERATORS, '(', ')'].includes(token));
  const terms = words.filter((word) => !QUALIFIER.test(word)).map(plain);
  const qualifiers = words.filter((word) => QUALIFIER.test(word)).map(plain);
  if (terms.join(' ').length > 256) throw searchRefusal('The search is longer than 256 characters.');
  if (tokens.filter((token) => OPERATORS.includes(token)).length > 5)
    throw searchRefusal('More than five AND / OR / NOT operators were used.');
  if (isAdvanced) return { terms, qualifiers, matches: anyOf(tokens) };

  // In the standard syntax operators join only terms, and any one of the scopes is enough.
  const scopes = qualifiers.filter((qualifier) => SCOPE.test(qualifier));
  const tests = [
    anyOf(tokens.filter((token) => !QUALIFIER.test(token) && token !== '(' && token !== ')')),
    ...qualifiers.filter((qualifier) => !SCOPE.test(qualifier)).map(wordTest),
    (candidate: Candidate) => scopes.length === 0 || scopes.some((scope) => wordTest(scope)(candidate)),
  ];
  return { terms, qualifiers, matches: (candidate) => tests.every((test) => test(candidate)) };
}

/** Takes tokens up to the end of the group. AND binds tighter than OR. */
function anyOf(tokens: string[]): Test {
  const choices: Test[][] = [[]];
  for (
    let token = tokens.shift(), isNegated = false;
    token !== undefined && token !== ')';
    token = tokens.shift()
  ) {
    if (token === 'OR') choices.push([]);
    if (!OPERATORS.includes(token)) {
      const [test, expected] = [token === '(' ? anyOf(tokens) : wordTest(token), !isNegated];
      choices.at(-1)?.push((candidate) => test(candidate) === expected);
    }
    isNegated = token === 'NOT';
  }
  return (candidate) => choices.some((tests) => tests.every((test) => test(candidate)));
}

function wordTest(word: string): Test {
  if (!QUALIFIER.test(word)) return ({ text }) => text.toLowerCase().includes(plain(word));
  return ({ qualifiers }) => qualifiers.includes(plain(word).replace(/^-/, '')) !== word.startsWith('-');
}

function plain(word: string): string {
  return word.replaceAll('"', '').toLowerCase();
}
