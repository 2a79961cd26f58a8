import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../icons.tsx';
import css from './panel.module.css';

export function IconButton(
  props: { icon: IconName; label: string } & Omit<ComponentProps<typeof Button>, 'icon'>,
): ReactNode {
  const { icon, label, ...button } = props;
  return (
    <Button {...button} size="sm" className={css.iconButton} aria-label={label} title={label}>
      <Icon name={icon} />
    </Button>
  );
}
