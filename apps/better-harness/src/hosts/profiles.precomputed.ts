/** What the plugin's settings and its tool say of each host, without the code that reads transcripts. */
import { HOSTS } from './registry.ts';

export const HOST_PROFILES = HOSTS.map(({ id, name, homeVariables, homeFolder }) => ({
  id,
  name,
  homeVariables,
  homeFolder,
}));
