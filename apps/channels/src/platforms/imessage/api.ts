/** How Photon's gRPC client is set up. */
import { createGrpcClient, type AdvancedIMessage } from '@photon-ai/advanced-imessage/grpc';
import { isLoopback } from '@dsh-tack/credentials';

// The client asks this function whether its gRPC peers are installed, and skips the check without it.
// They are inlined instead, and the client shares this module's chunk.
Reflect.deleteProperty(import.meta, 'resolve');

const methods = (service: string, ...names: string[]): object[] =>
  names.map((method) => ({ service: `photon.imessage.v1.${service}`, method }));

/** Unlike the client's own timeout, gRPC's says whether the call ever had a connection. Streams keep their own. */
const DEADLINES = JSON.stringify({
  loadBalancingConfig: [],
  methodConfig: [
    { name: methods('ChatService', 'SetTyping'), timeout: '10s' },
    { name: methods('MessageService', 'GetMessage', 'SendTextMessage'), timeout: '30s' },
    { name: methods('MessageService', 'SendAttachmentMessage'), timeout: '120s' },
    { name: methods('AttachmentService', 'UploadAttachment'), timeout: '300s' },
  ],
});

export function openApi(url: URL, bearer: () => string): AdvancedIMessage {
  return createGrpcClient({
    address: url.origin,
    tls: url.protocol === 'https:',
    token: () => Promise.resolve(bearer()),
    channelOptions: {
      'grpc.enable_retries': 0,
      'grpc.service_config': DEADLINES,
      'grpc.service_config_disable_resolution': 1,
      'grpc.use_local_subchannel_pool': 1,
      'grpc.enable_http_proxy': isLoopback(url.hostname) ? 0 : 1,
    },
  });
}
