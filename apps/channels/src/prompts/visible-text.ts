/** The agent's text, made safe to decide on: no secret in it, and nothing that a screen would hide or reorder. */
import { scrub } from '@dsh-tack/credentials';

const MISLEADING = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** Harmless in prose, where they build emoji and space Chinese. In a command, each is a different command. */
const UNSEEN = /(?! )[\p{Cf}\p{Zs}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Long enough to push what follows off a phone's screen. */
const WIDE_GAP = /[ \t]{60,}/g;
const TALL_GAP = /(?:[ \t]{0,60}\n){6,}/g;
const SHELL_SYNTAX = /[$`;|&<>()\n]/g;

export function prose(text: string): string {
  return scrub(text).replaceAll('\r\n', '\n').replace(MISLEADING, codePointOf);
}

export function literal(text: string): string {
  return scrub(text)
    .replace(MISLEADING, codePointOf)
    .replace(UNSEEN, codePointOf)
    .replace(WIDE_GAP, (gap) => `⟨${gap.length} blanks⟩`)
    .replace(TALL_GAP, (gap) => `\n⟨${gap.split('\n').length - 2} empty lines⟩\n`);
}

/** A command can be dressed as a secret, as in `https://user:$(command)@host`. */
export function scrubbingHidesCode(text: string): boolean {
  return scrub(text).match(SHELL_SYNTAX)?.length !== text.match(SHELL_SYNTAX)?.length;
}

function codePointOf(character: string): string {
  return `⟨U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}⟩`;
}
