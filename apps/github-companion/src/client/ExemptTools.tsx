/** The tools that pass the gate, each removable, and a way to add one. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Row, SelectField } from '@dsh-tack/ui';
import { pageText } from './text.ts';

interface ExemptToolsProps {
  readonly tools: readonly string[];
  readonly exempt: readonly string[];
  readonly onChange: (tool: string, isExempt: boolean) => void;
}

export function ExemptTools({ tools, exempt, onChange }: ExemptToolsProps): ReactNode {
  const text = pageText.use();
  // Choosing and adding are two steps, because an arrow key on a closed list already chooses.
  const [chosen, setChosen] = useState('');
  const options = tools
    .filter((tool) => !exempt.includes(tool))
    .map((tool) => ({ value: tool, label: tool }));
  const add = (): void => {
    onChange(chosen, true);
    setChosen('');
  };
  return (
    <>
      <SelectField
        label={text.exempt}
        hint={text.exemptHint}
        value={chosen}
        options={[{ value: '', label: text.chooseTool }, ...options]}
        onChange={setChosen}
      />
      <Row>
        <Button variant="primary" size="sm" disabled={chosen === ''} onClick={add}>
          {text.addExempt}
        </Button>
        {exempt.map((tool) => (
          <Button
            key={tool}
            variant="outline"
            size="sm"
            aria-label={text.removeExempt(tool)}
            onClick={() => onChange(tool, false)}
          >
            {tool} ×
          </Button>
        ))}
      </Row>
    </>
  );
}
