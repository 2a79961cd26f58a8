/** A tab in the right sidebar, which hosts have from 0.1.5. Written from that version's types, and never run on it. */
import type { ClientContext } from './slots.ts';

const SLOT = 'sidebar.right.pane.tab';

export interface SidebarTabProps {
  readonly useTabInfo: () => { readonly tab: { readonly actions: { close(): void } } };
}

export interface SidebarTab {
  readonly id: string;
  readonly title: () => string;
  readonly Body: (props: SidebarTabProps) => unknown;
  /** Given the way to open the tab while the host has a sidebar, and nothing once that is gone. */
  readonly onOpener: (open: (() => void) | undefined) => void;
}

interface SidebarContext extends ClientContext {
  readonly sidebarRightTabs: {
    register(type: { id: string; kind: string; title: () => string }): () => void;
  };
  readonly sidebarRight: { openTab(kind: string): void };
}

/** On a host with no right sidebar, nothing happens. */
export function addSidebarTab(ctx: ClientContext, { id, title, Body, onOpener }: SidebarTab): void {
  ctx.inject(['sidebarRightTabs', 'sidebarRight'], (withSidebar) => {
    const { slots, sidebarRightTabs, sidebarRight } = withSidebar as SidebarContext;
    slots.inject(SLOT, () => slots.register({ name: SLOT, key: id }, Body));
    withSidebar.effect(() => sidebarRightTabs.register({ id, kind: id, title }));
    withSidebar.effect(() => {
      onOpener(() => sidebarRight.openTab(id));
      return () => onOpener(undefined);
    });
  });
}
