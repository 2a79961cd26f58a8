/** Fields that are sent together, by their submit button or by Enter. */
import type { ReactNode, Ref } from 'react';
import css from '../layout/layout.module.css';

interface FormProps {
  readonly onSubmit: () => void;
  readonly formRef?: Ref<HTMLFormElement>;
  readonly children: ReactNode;
}

export function Form({ onSubmit, formRef, children }: FormProps): ReactNode {
  return (
    <form
      ref={formRef}
      className={css.stack}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
