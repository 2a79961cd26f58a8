/** The frame that makes the plugins' pages look like one product, and like the host's own. */
import { useId, type ReactNode } from 'react';
import css from './layout.module.css';

export function Page(props: { title: string; intro: string; children: ReactNode }): ReactNode {
  return (
    <div className={css.page} data-tack-page="">
      <h2 className={css.title}>{props.title}</h2>
      <p className={css.intro}>{props.intro}</p>
      {props.children}
    </div>
  );
}

export function Card(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section className={css.card} aria-labelledby={titleId}>
      <div className={css.cardHead}>
        <h3 id={titleId} className={css.cardTitle}>
          {props.title}
        </h3>
        {props.actions !== undefined && <Row>{props.actions}</Row>}
      </div>
      {props.children}
    </section>
  );
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={css.row}>{children}</div>;
}

export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={css.stack}>{children}</div>;
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={css.columns}>{children}</div>;
}

export function Hint({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className={css.hint}>
      {children}
    </p>
  );
}
