/** The files of the question that is being written, and the button that adds more. */
import { memo, useRef, type ReactNode } from 'react';
import type { Attachment } from '../../contract.ts';
import { IconButton } from '../panel/IconButton.tsx';
import type { Draft } from '../composer/drafts.ts';
import { Icon } from '../icons.tsx';
import { useStore } from '../store.ts';
import { attachFiles } from './attach.ts';
import css from './attachments.module.css';
import { text } from './text.ts';

export function DraftFiles({ draft }: { draft: Draft }): ReactNode {
  const words = text.use();
  const { attachments } = useStore(draft).message;
  if (attachments.length === 0) return null;
  return (
    <ul className={css.held} aria-label={words.attachments}>
      {attachments.map((file, index) => (
        <li key={index} className={css.chip}>
          <Thumbnail file={file} />
          <span title={file.name}>{file.name}</span>
          <IconButton
            icon="close"
            label={words.remove(file.name)}
            onClick={() => draft.edit({ attachments: attachments.toSpliced(index, 1) })}
          />
        </li>
      ))}
    </ul>
  );
}

/** Kept apart, so that a keystroke does not build megabytes of address again. */
const Thumbnail = memo(function Thumbnail({ file }: { file: Attachment }): ReactNode {
  if (!file.mediaType.startsWith('image/')) return <Icon name="file" />;
  return <img alt="" src={`data:${file.mediaType};base64,${file.base64}`} />;
});

export function AttachButton({ draft }: { draft: Draft }): ReactNode {
  const words = text.use();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon="attach" label={words.attach} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          attachFiles(draft, [...(target.files ?? [])]);
          // Or the same file could not be chosen twice.
          target.value = '';
        }}
      />
    </>
  );
}
