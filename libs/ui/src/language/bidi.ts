/** For code and commands that a user judges by eye, where a bidi control would draw them in another order than they run. */
export function showBidiControls(text: string): string {
  return text.replace(
    /\p{Bidi_Control}/gu,
    (control) => `⟨U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}⟩`,
  );
}
