/** One thing to decide, as the chat shows it: an approval, or one question of a request. */
import type { RichText } from '../rendering/rich-text.ts';

export type Decision =
  | { readonly kind: 'allow' | 'refuse' }
  | { readonly kind: 'answer'; readonly selected: readonly string[]; readonly custom?: string };

/** Where several options may be chosen, taps `tick` them and the last one is `submit`. */
type Action = Decision | { readonly kind: 'tick'; readonly option: string } | { readonly kind: 'submit' };

export interface Choice {
  readonly label: string;
  readonly action: Action;
}

export interface Card {
  /** Markdown that goes before the body, such as a plan. */
  readonly preface?: string | undefined;
  readonly body: RichText;
  /** Whether a message in the person's own words answers it. */
  readonly takesFreeText: boolean;
  /** At most `limit` buttons. Whatever they offer can be typed too. */
  choices(limit: number): readonly Choice[];
  howToReply(code: string): string;
  /** Takes a reply without its code. Gives nothing for one that could be misread. */
  read(text: string): Decision | undefined;
  /** Whether a decision lets the agent do something, and so must name what it is for. */
  grants(decision: Decision): boolean;
}
