export { Authorization, isLoopback, mayCarrySecret } from './authorization.ts';
export { unquoted } from './pasted.ts';
export { holdsSecret, safeMessage, scrub, scrubKnown } from './scrub.ts';
export { Secret } from './secret.ts';
export {
  describeSecret,
  isCredentialRef,
  readSecret,
  removeSecret,
  storeSecret,
  type Credential,
} from './store.ts';
