/** Typed settings, which wait for Save. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import type { SettingsEditor } from '@dsh-tack/settings/client';
import { Form } from '../forms/Form.tsx';
import { commonText } from '../language/common-text.ts';
import { Row } from '../layout/Page.tsx';

interface SettingsFormProps {
  readonly editor: SettingsEditor<unknown>;
  readonly children: ReactNode;
}

export function SettingsForm({ editor, children }: SettingsFormProps): ReactNode {
  const text = commonText.use();
  const unchanged = !editor.hasChanges();
  return (
    <Form onSubmit={() => void editor.save()}>
      {children}
      <Row>
        <Button type="submit" variant="primary" size="sm" disabled={unchanged}>
          {text.save}
        </Button>
        <Button variant="outline" size="sm" disabled={unchanged} onClick={() => editor.discard()}>
          {text.discard}
        </Button>
      </Row>
    </Form>
  );
}
