/** A quiet button that opens the host's menu above the composer, with the keys that the menu lacks. */
import { Menu } from '@deepseek-ai/dsh-client-ui-primitives';
import { useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import css from './pickers.module.css';

interface PickerProps extends Pick<
  ComponentProps<typeof Menu>,
  'items' | 'footer' | 'selectedId' | 'onSelect'
> {
  readonly label: string;
  readonly value: string;
  readonly onOpen?: () => void;
}

export function Picker({ label, value, onOpen, onSelect, ...menu }: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Tab') setOpen(false);
    if (!open || !['Escape', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') {
      close();
      return;
    }
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role="menuitem"]')];
    const at = items.indexOf(event.target as HTMLElement);
    items.at(event.key === 'ArrowDown' ? (at + 1) % items.length : Math.max(at, 0) - 1)?.focus();
  };

  const anchor = (
    <button
      ref={button}
      type="button"
      className={css.opener}
      aria-label={`${label}: ${value}`}
      aria-haspopup="menu"
      aria-expanded={open}
      onClick={() => {
        if (!open) onOpen?.();
        setOpen(!open);
      }}
    >
      <span>{value}</span>
      <Icon name="chevron" />
    </button>
  );

  return (
    <div className={css.picker} onKeyDown={onKeyDown}>
      <Menu
        {...menu}
        dense
        side="top"
        open={open}
        anchor={anchor}
        onClose={() => setOpen(false)}
        onSelect={(id) => {
          close();
          onSelect(id);
        }}
      />
    </div>
  );
}
