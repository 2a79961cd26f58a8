/** From asking for a code until the chat hears that its sender is an owner. */
import type { ChatRig } from '@dsh-tack/stand-ins/chat-rig';
import type { TestHost } from '@dsh-tack/testkit';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { say, settled } from './talk.ts';

interface Entry {
  readonly id: string;
  readonly owners: readonly string[];
  readonly pairing: { readonly code: string } | null;
}

export function pairingProbe({ host, meter }: Rig, platform: string, chat: ChatRig): Probe {
  return {
    feature: `${platform} pairing`,
    via: 'chat',
    isVariant: true,
    prepare: () =>
      meter.trial({
        async before() {
          await setOwners(host, platform, chat.binding.owners);
          await settled(host);
        },
        async ours() {
          await host.call('dsh-channels/pair', { bindingId: platform });
          const statuses = (await host.call('dsh-channels/status')) as Entry[];
          const text = statuses.find(({ id }) => id === platform)?.pairing?.code ?? '';
          await say(chat, { text, fromStranger: true }, 'Paired');
        },
        floor: () => setOwners(host, platform, chat.binding.owners),
      }),
  };
}

async function setOwners(host: TestHost, bindingId: string, to: unknown): Promise<void> {
  const { value } = (await host.call('dsh-channels/settings/read')) as { value: { bindings: Entry[] } };
  const from = value.bindings.find(({ id }) => id === bindingId)?.owners;
  await host.call('dsh-channels/settings/save', {
    edits: [{ path: ['bindings', bindingId, 'owners'], from, to }],
  });
}
