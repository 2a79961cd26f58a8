/** The page's part of `/side`: the host has asked the question, and the panel turns to it. */
import { SIDE_COMMAND } from '../../commands/names.ts';
import { api } from '../api.ts';
import { panel } from '../panel/panel-state.ts';

export async function onSideCommand(result: string, mainId: string): Promise<void> {
  if (result === SIDE_COMMAND.asked) {
    // Without the list the panel still opens, and says itself that the host is out of reach.
    const [asked] = await api.call('list', { mainId }).catch(() => []);
    if (asked) panel.place(mainId, asked);
  }
  if (result === SIDE_COMMAND.asked || result === SIDE_COMMAND.opened) panel.open();
}
