/** What the panel shows. Each main session keeps the chat that was last shown beside it. */
import { BoundedMap } from '@dsh-tack/evidence';
import { PageChat, type ChatAddress } from '../chat/page-chat.ts';
import { Store } from '../store.ts';

const MAX_REMEMBERED = 50;

interface PanelState {
  readonly shows: 'nothing' | 'chat' | 'list';
  /** Missing while the page shows no session. */
  readonly current?: { readonly mainId: string; readonly chat: PageChat } | undefined;
  /** Set by what the user does to the panel. A change of session leaves the focus where it is. */
  readonly takeFocus: boolean;
}

class Panel extends Store<PanelState> {
  readonly #byMain = new BoundedMap<string, PageChat>(MAX_REMEMBERED);
  readonly #byId = new BoundedMap<string, PageChat>(MAX_REMEMBERED);

  follow(mainId: string | undefined): void {
    this.set({ takeFocus: false, current: undefined });
    if (mainId !== undefined) this.#place(mainId, this.#byMain.get(mainId) ?? PageChat.beside(mainId));
  }

  show(shows: PanelState['shows']): void {
    this.set({ shows, takeFocus: true });
  }

  showChat(address: ChatAddress): void {
    const { current } = this.get();
    const chat = this.#byId.get(address.chatId) ?? new PageChat(address);
    // Only the list knows main's present title.
    chat.address = address;
    if (current) this.#place(current.mainId, chat);
    this.show('chat');
  }

  showNewChat(): void {
    const { current } = this.get();
    if (current && !current.chat.blank) this.#place(current.mainId, PageChat.beside(current.mainId));
    this.show('chat');
  }

  #place(mainId: string, chat: PageChat): void {
    this.#byMain.set(mainId, chat);
    this.#byId.set(chat.address.chatId, chat);
    this.set({ current: { mainId, chat } });
  }
}

export const panel = new Panel({ shows: 'nothing', takeFocus: false });
