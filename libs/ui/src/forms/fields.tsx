/** Labelled controls. */
import { Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { useId, type ReactNode } from 'react';
import { Hint } from '../layout/Page.tsx';
import css from './fields.module.css';

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
}

interface Controlled<Value> extends Labelled {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

interface ControlProps {
  readonly id: string;
  readonly 'aria-describedby': string | undefined;
}

/** Ties any control to its label and hint. */
export function Field(
  props: Labelled & { inline?: boolean; children: (control: ControlProps) => ReactNode },
): ReactNode {
  const id = useId();
  const hintId = `${id}-hint`;
  const hasHint = props.hint !== undefined;
  return (
    <div className={props.inline ? css.inlineField : css.field}>
      <label className={css.label} htmlFor={id}>
        {props.label}
      </label>
      {props.children({ id, 'aria-describedby': hasHint ? hintId : undefined })}
      {hasHint && <Hint id={hintId}>{props.hint}</Hint>}
    </div>
  );
}

export function TextField(props: Controlled<string> & { placeholder?: string }): ReactNode {
  const { label, hint, onChange, ...input } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <Input
          {...control}
          {...input}
          className={css.input ?? ''}
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function SelectField<Value extends string>(
  props: Controlled<Value> & { options: readonly { value: Value; label: string }[] },
): ReactNode {
  const { label, hint, onChange, options, ...select } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select
          {...control}
          {...select}
          className={css.select}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function SwitchField({ label, hint, value, onChange, disabled }: Controlled<boolean>): ReactNode {
  return (
    <Field label={label} hint={hint} inline>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          role="switch"
          className={css.switch}
          checked={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
        />
      )}
    </Field>
  );
}
