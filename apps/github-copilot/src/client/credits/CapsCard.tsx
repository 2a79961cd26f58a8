/** Sets the caps for a session and for a day. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, Columns, Form, Hint, Row, TextField } from '@dsh-tack/ui';
import { ALL_CAPS, MAX_CAP, type CapName } from '../../credits/cap-names.ts';
import { capIn } from '../../credits/typed-cap.ts';
import type { Editing } from '../page-settings.ts';
import { creditsText } from './text.ts';

export function CapsCard({ editor }: Editing): ReactNode {
  const text = creditsText.use();
  const [typed, setTyped] = useState<Partial<Record<CapName, string>>>({});
  const shown = (name: CapName): string => typed[name] ?? String(editor.value?.[name] ?? '');
  const isBad = (name: CapName): boolean => capIn(shown(name)) === undefined;
  const changed = ALL_CAPS.filter((name) => name in typed);

  const save = (): void => {
    // Null and not a removal, which would bring back a cap from the row's config.
    for (const name of changed) void editor.set([name], capIn(shown(name)));
    setTyped({});
  };

  return (
    <Card title={text.caps}>
      <Hint>{text.capsHint}</Hint>
      <Form onSubmit={save}>
        <Columns>
          {ALL_CAPS.map((name) => (
            <TextField
              key={name}
              label={text.capLabels[name]}
              placeholder={text.noCap}
              hint={isBad(name) ? text.badCap(MAX_CAP.toLocaleString()) : undefined}
              value={shown(name)}
              onChange={(value) => setTyped({ ...typed, [name]: value })}
            />
          ))}
        </Columns>
        <Row>
          <Button
            type="submit"
            variant="primary"
            size="sm"
            disabled={changed.length === 0 || changed.some(isBad)}
          >
            {text.saveCaps}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
