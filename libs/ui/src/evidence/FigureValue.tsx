/** A figure as one plain word or number. Why it is unknown or incomplete is a click away. */
import type { ReactNode } from 'react';
import type { Total } from '@dsh-tack/evidence';
import { commonText } from '../language/common-text.ts';
import css from './figure.module.css';

interface FigureValueProps {
  readonly figure: Total;
  readonly format?: (value: number) => string;
  /** Puts a reason into the user's language. */
  readonly explain?: (reason: string) => string;
}

export function FigureValue(props: FigureValueProps): ReactNode {
  const {
    figure,
    format = (value: number) => value.toLocaleString(),
    explain = (reason: string) => reason,
  } = props;
  const text = commonText.use();
  if (figure.kind === 'observed') return format(figure.value);
  return (
    <details className={css.figure}>
      <summary>{figure.kind === 'unknown' ? text.unknown : text.atLeast(format(figure.value))}</summary>
      {figure.reasons.map((reason) => (
        <p key={reason}>{explain(reason)}</p>
      ))}
    </details>
  );
}
