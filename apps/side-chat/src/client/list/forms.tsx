/** The forms that a row of the list turns into. Escape leaves a form, and not the panel. */
import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { ErrorNotice, useAction } from '@dsh-tack/ui';
import { isComposing } from '../is-composing.ts';
import css from './list.module.css';
import { text } from './text.ts';

interface AboutChat {
  readonly title: string;
  readonly onCancel: () => void;
}

export function RenameForm(props: AboutChat & { onRename: (title: string) => Promise<void> }): ReactNode {
  const words = text.use();
  const [title, setTitle] = useState(props.title);
  return (
    <RowForm
      label={words.renameChat(props.title)}
      verb={words.rename}
      onSubmit={() => props.onRename(title)}
      onCancel={props.onCancel}
    >
      <Input
        aria-label={words.name}
        autoFocus
        value={title}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTitle(event.target.value)}
      />
    </RowForm>
  );
}

export function DeleteForm({
  title,
  onDelete,
  onCancel,
}: AboutChat & { onDelete: () => Promise<void> }): ReactNode {
  const words = text.use();
  return (
    <RowForm
      label={words.deleteChat(title)}
      verb={words.delete}
      destroys
      onSubmit={onDelete}
      onCancel={onCancel}
    >
      <p role="alert">{words.deleteWarning(title)}</p>
    </RowForm>
  );
}

interface RowFormProps {
  readonly label: string;
  readonly verb: string;
  /** Puts the focus on Cancel, so that a second Enter does no harm. */
  readonly destroys?: boolean;
  readonly onSubmit: () => Promise<void>;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

function RowForm({ label, verb, destroys = false, onSubmit, onCancel, children }: RowFormProps): ReactNode {
  const words = text.use();
  const { run, error } = useAction();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isComposing(event)) return;
    event.preventDefault();
    onCancel();
  };

  return (
    <form
      className={css.form}
      aria-label={label}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        run(onSubmit);
      }}
    >
      {children}
      <ErrorNotice error={error} messages={words.errors} />
      <div className={css.choices}>
        <Button type="submit" variant="primary" size="sm">
          {verb}
        </Button>
        <Button type="button" variant="outline" size="sm" autoFocus={destroys} onClick={onCancel}>
          {words.cancel}
        </Button>
      </div>
    </form>
  );
}
