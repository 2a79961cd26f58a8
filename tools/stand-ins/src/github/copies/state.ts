/** How this server treats new repositories and clones. */
import { stateOf, type World } from '../world.ts';

export const hostingOf = stateOf((_world: World) => ({
  /** How long a new fork has no refs. */
  forkDelayMs: 0,
  /** Makes every new repository public, as a server that ignores `private` would. */
  ignoresPrivate: false,
  /** An Enterprise Server in private mode serves git to nobody who is anonymous. */
  isPrivateMode: false,
}));
