/** The files of a question in the transcript. An image grows to the panel's width when it is pressed. */
import { useCallback, useState, type ReactNode } from 'react';
import { useQuery } from '@dsh-tack/ui';
import type { Attached } from '../../transcript/view.ts';
import { api } from '../api.ts';
import { useAddress } from '../chat/address.ts';
import { Icon } from '../icons.tsx';
import css from './attachments.module.css';

export function SentFiles({ files }: { files: readonly Attached[] }): ReactNode {
  if (files.length === 0) return null;
  return (
    <div className={css.sent}>
      {files.map((file, index) =>
        file.kind === 'image' ? (
          <SentImage key={index} {...file} />
        ) : (
          <FileName key={index} name={file.name} />
        ),
      )}
    </div>
  );
}

function SentImage({ name, imageId }: { name: string; imageId: string }): ReactNode {
  const { chatId } = useAddress();
  const [large, setLarge] = useState(false);
  const { data, error } = useQuery(
    useCallback(
      async (signal: AbortSignal) => {
        const { mediaType, base64 } = await api.call('image', { chatId, imageId }, signal);
        return `data:${mediaType};base64,${base64}`;
      },
      [chatId, imageId],
    ),
  );
  if (error) return <FileName name={name} />;
  return (
    <button
      type="button"
      className={css.image}
      title={name}
      aria-expanded={large}
      onClick={() => setLarge(!large)}
    >
      {data !== undefined && <img alt={name} src={data} />}
    </button>
  );
}

function FileName({ name }: { name: string }): ReactNode {
  return (
    <span className={css.chip}>
      <Icon name="file" />
      <span title={name}>{name}</span>
    </span>
  );
}
