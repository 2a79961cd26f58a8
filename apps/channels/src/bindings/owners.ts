/** A list of owners as people type it, in the page or in a file. A phone number keeps its spaces. */
export function ownersIn(text: string): string[] {
  return [...new Set(text.normalize('NFKC').match(/\+[\d ().-]*\d(?![^\s,;、])|[^\s,;、]+/g))];
}

/** The same for chats, whose ids hold semicolons on iMessage. */
export function destinationsIn(text: string): string[] {
  return [...new Set(text.match(/[^\s,，]+/g))];
}
