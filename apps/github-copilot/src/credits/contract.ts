/** The page's operations on credits and quota. */

/** What one reply cost. It is stored with the reply, so it is small, plain JSON. */
export interface CreditsEvidence {
  readonly nanoAiu: number | null;
}

export const creditsContract = {};
