/** A stop that the maintainer can act on. It is printed without a stack. */
export class Refusal extends Error {}
