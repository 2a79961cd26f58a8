/** The panel in the host's right sidebar, where there is one and the settings choose it. */
import { useEffect, type ReactNode } from 'react';
import { addSidebarTab, type ClientContext, type SidebarTabProps } from '@dsh-tack/host/client';
import { useSettings } from '@dsh-tack/ui';
import type { SideChatSettings } from '../../settings.ts';
import { Overlay } from '../overlay/Overlay.tsx';
import { Contents } from '../panel/Contents.tsx';
import { panel } from '../panel/panel-state.ts';
import { Panel } from '../panel/Panel.tsx';
import { text } from '../panel/text.ts';
import { Store, useStore } from '../store.ts';

class Sidebar extends Store<{ readonly openTab?: (() => void) | undefined }> {
  attach(ctx: ClientContext): void {
    addSidebarTab(ctx, {
      id: '@dsh-tack/side-chat',
      title: () => text.now().sideChat,
      Body: SidebarBody,
      onOpener: (openTab) => this.set({ openTab }),
    });
  }
}

export const sidebar = new Sidebar({});

export function SidebarOrOverlay({
  sessionId,
  openTab,
}: {
  sessionId: string;
  openTab: () => void;
}): ReactNode {
  const placement = usePlacement();
  const { wantsFocus } = useStore(panel);

  useEffect(() => {
    if (placement === 'sidebar') openTab();
  }, [openTab, placement, sessionId, wantsFocus]);

  return placement === 'overlay' && <Overlay sessionId={sessionId} />;
}

function SidebarBody({ useTabInfo }: SidebarTabProps): ReactNode {
  const { actions } = useTabInfo().tab;
  const placement = usePlacement();
  const isUnwanted = useStore(panel).shows === 'nothing' || placement === 'overlay';

  useEffect(() => {
    if (isUnwanted) actions.close();
  }, [actions, isUnwanted]);

  // The user can also close or leave the tab by the host's own controls, and then the badge must show.
  useEffect(() => (placement === 'sidebar' ? () => panel.close() : undefined), [placement]);

  return (
    !isUnwanted && (
      <Panel>
        <Contents />
      </Panel>
    )
  );
}

/** Missing while the settings are being read. If they cannot be, the overlay is the safe place. */
function usePlacement(): SideChatSettings['placement'] | undefined {
  const { saved, error } = useSettings<SideChatSettings>('side-chat').getState();
  return saved?.value.placement ?? (error && 'overlay');
}
