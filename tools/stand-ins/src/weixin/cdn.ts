/** The file store. It holds only ciphertext, and checks each upload against what was announced. */
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import type { SentItem, UploadRequest } from './requests.ts';
import { Violation } from './wire.ts';

/** An upload's `media_type` for each type of item. */
const MEDIA_TYPES = { 2: 1, 4: 3, 5: 2 };

export interface SentFile {
  readonly kind: 'image' | 'file' | 'video';
  /** Empty for an image or a video. */
  readonly name: string;
  readonly data: Buffer;
}

/** With `+`, `/` and `=`, which a careless client mangles in an address. */
const newParameter = (): string => `+/${randomBytes(20).toString('base64')}`;

export class Cdn {
  readonly #ciphertexts = new Map<string, Buffer>();
  readonly #announced = new Map<string, UploadRequest>();
  readonly #uploads = new Map<string, { readonly request: UploadRequest; readonly data: Buffer }>();

  /** Keeps what a person sent, and gives its `encrypt_query_param`. */
  keep(data: Uint8Array, key: Buffer): string {
    const cipher = createCipheriv('aes-128-ecb', key, null);
    const parameter = newParameter();
    this.#ciphertexts.set(parameter, Buffer.concat([cipher.update(data), cipher.final()]));
    return parameter;
  }

  download(parameter: string): Buffer | undefined {
    return this.#ciphertexts.get(parameter);
  }

  /** Gives the `upload_param`. */
  announce(request: UploadRequest): string {
    const parameter = newParameter();
    this.#announced.set(parameter, request);
    return parameter;
  }

  /** Gives the `x-encrypted-param`. */
  upload(query: URLSearchParams, ciphertext: Buffer): string {
    const request = this.#announced.get(query.get('encrypted_query_param') ?? '');
    if (request?.filekey !== query.get('filekey')) throw new Violation('This upload was not announced');
    if (ciphertext.length !== request.filesize) throw new Violation('filesize is not the padded size');
    const decipher = createDecipheriv('aes-128-ecb', Buffer.from(request.aeskey, 'hex'), null);
    const data = Buffer.concat([decipher.update(ciphertext), decipher.final()]);
    if (data.length !== request.rawsize) throw new Violation('rawsize is not the plain size');
    if (createHash('md5').update(data).digest('hex') !== request.rawfilemd5) throw new Violation('Wrong MD5');

    const parameter = newParameter();
    this.#ciphertexts.set(parameter, ciphertext);
    this.#uploads.set(parameter, { request, data });
    return parameter;
  }

  /** What the recipient of an item can open. */
  open(item: Exclude<SentItem, { type: 1 }>, to: string): SentFile {
    const [kind, media, size] =
      item.type === 2
        ? (['image', item.image_item.media, item.image_item.mid_size] as const)
        : item.type === 5
          ? (['video', item.video_item.media, item.video_item.video_size] as const)
          : (['file', item.file_item.media, Number(item.file_item.len)] as const);
    const upload = this.#uploads.get(media.encrypt_query_param);
    if (upload?.request.to_user_id !== to) throw new Violation('No such upload for this user');
    const { request, data } = upload;
    if (request.media_type !== MEDIA_TYPES[item.type]) throw new Violation('Uploaded as another type');
    if (atob(media.aes_key) !== request.aeskey) throw new Violation('aes_key is not base64 of the hex key');
    if (size !== (kind === 'file' ? request.rawsize : request.filesize)) throw new Violation('Wrong size');
    return { kind, name: item.type === 4 ? item.file_item.file_name : '', data };
  }
}
