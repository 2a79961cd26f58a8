/** Text as people and models write it, drawn from a seed. */
import { pick, randomOf } from '../../random.ts';

const WORDS = [
  ...'the a of to and when after before cart total order refund invoice cache request fails returns'.split(
    ' ',
  ),
  ...[
    'naïve',
    '订单',
    '合计が',
    'заказ',
    '🌱',
    '"quoted"',
    'a<b',
    'R&D',
    'snake_case',
    '3.5%',
    'C:\\shop',
    '#42',
  ],
];

export class Inputs {
  readonly #random: () => number;

  constructor(seed: string) {
    this.#random = randomOf(seed);
  }

  /** Safe in a path, a ref or a login. */
  name(): string {
    return `n${this.#random().toString(36).slice(2)}`;
  }

  line(words = 8): string {
    return times(words, () => pick(WORDS, this.#random)).join(' ');
  }

  /** Of exactly this many characters. */
  markdown(length: number): string {
    const blocks = [
      () => `${this.line(30)}.`,
      () =>
        `${this.line()} **${this.line(2)}**, \`${this.name()}\` and [${this.line(2)}](https://example.com/a).`,
      () => `## ${this.line(4)}`,
      () => times(4, () => `- ${this.line()}`).join('\n'),
      () => `\`\`\`js\n${this.code(4)}\`\`\``,
      () => `| a | b |\n| - | - |\n${times(3, () => `| ${this.line(2)} | ${this.line(3)} |`).join('\n')}`,
    ];
    let text = '';
    while (text.length < length) text += `${pick(blocks, this.#random)()}\n\n`;
    return text.slice(0, length).toWellFormed();
  }

  code(lines: number): string {
    return times(lines, (index) => `const value${index} = order.${this.name()}(${index}); // 合计\n`).join(
      '',
    );
  }
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
