/** The agent's questions as a form: options, and the user's own words for each. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import type { Reply } from '../../contract.ts';
import type { AskedQuestion, QuestionsCard } from '../../transcript/view.ts';
import { isComposing } from '../is-composing.ts';
import { Markdown } from '../transcript/Markdown.tsx';
import css from './cards.module.css';
import { text } from './text.ts';

interface Given {
  readonly selected: string[];
  readonly custom: string;
}

const NOT_GIVEN: Given = { selected: [], custom: '' };

export function Questions({
  card,
  reply,
}: {
  card: QuestionsCard;
  reply: (reply: Reply) => void;
}): ReactNode {
  const words = text.use();
  const [given, setGiven] = useState(card.questions.map(() => NOT_GIVEN));
  const answers = card.questions.map(({ id }, index) => {
    const { selected, custom } = given[index] ?? NOT_GIVEN;
    return { id, selected, custom: custom.trim() || undefined };
  });

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    reply({ kind: 'answers', answers });
  };

  return (
    <form
      onSubmit={submit}
      onKeyDown={(event) => event.key === 'Enter' && isComposing(event) && event.preventDefault()}
    >
      <div className={css.body}>
        {card.questions.map((question, index) => (
          <Question
            key={index}
            question={question}
            given={given[index] ?? NOT_GIVEN}
            onChange={(answer) => setGiven(given.with(index, answer))}
          />
        ))}
      </div>
      <div className={css.buttons}>
        <Button size="sm" variant="outline" onClick={() => reply({ kind: 'refuse' })}>
          {words.dismiss}
        </Button>
        <Button
          size="sm"
          variant="primary"
          type="submit"
          disabled={answers.some(({ selected, custom }) => selected.length === 0 && custom === undefined)}
        >
          {words.answer}
        </Button>
      </div>
    </form>
  );
}

/** A single choice is an option or the user's own words, never both. */
function Question(props: {
  question: AskedQuestion;
  given: Given;
  onChange: (given: Given) => void;
}): ReactNode {
  const { question, header, detail, options = [], multiSelect = false } = props.question;
  const { selected, custom } = props.given;
  const words = text.use();
  const group = useId();
  const ownWords = options.length > 0 ? words.other : words.yourAnswer;

  const toggle = (label: string, checked: boolean): void => {
    const others = selected.filter((other) => other !== label);
    if (multiSelect) props.onChange({ selected: checked ? [...others, label] : others, custom });
    else props.onChange({ selected: [label], custom: '' });
  };

  return (
    <fieldset>
      <legend>
        {header && <small>{header}</small>}
        {question}
      </legend>
      {detail && <Markdown source={detail} />}
      {options.map(({ label, description }, index) => (
        <label key={index} className={css.option}>
          <input
            type={multiSelect ? 'checkbox' : 'radio'}
            name={group}
            checked={selected.includes(label)}
            onChange={({ target }) => toggle(label, target.checked)}
          />
          <span>
            {label}
            {description && <small>{description}</small>}
          </span>
        </label>
      ))}
      <input
        className={css.ownWords}
        aria-label={ownWords}
        placeholder={ownWords}
        value={custom}
        onChange={({ target }) =>
          props.onChange({ selected: multiSelect ? selected : [], custom: target.value })
        }
      />
    </fieldset>
  );
}
