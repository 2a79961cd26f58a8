/** The folders that are bound to an account, and the form that binds another. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Form, Hint, Row, SelectField, TextField, useAction } from '@dsh-tack/ui';
import type { Status } from '../../accounts/contract.ts';
import { api } from '../api.ts';
import css from './account.module.css';
import { AccountSelect } from './AccountSelect.tsx';
import { accountText } from './text.ts';

export function WorkspacesCard({ status, onChange }: { status: Status; onChange: () => void }): ReactNode {
  const { accounts, workspaces } = status;
  const bindings = Object.entries(status.bindings);
  const text = accountText.use();
  const action = useAction();
  const [adding, setAdding] = useState(false);
  const [folder, setFolder] = useState('');
  const [account, setAccount] = useState('');
  const run = (call: () => Promise<unknown>): void => action.run(() => call().finally(onChange));
  const nameOf = (id: string): string => {
    const found = accounts.find((candidate) => candidate.id === id);
    return found ? (found.name ?? text.unnamed) : text.missingAccount;
  };

  return (
    <Card
      title={text.workspaces}
      actions={
        <Button variant="outline" size="sm" aria-expanded={adding} onClick={() => setAdding(!adding)}>
          {adding ? text.close : text.bindFolder}
        </Button>
      }
    >
      {bindings.length > 0 && (
        <ul className={css.list}>
          {bindings.map(([path, id]) => (
            <li key={path} className={css.binding}>
              <span>
                <code>{path}</code> → {nameOf(id)}
              </span>
              <Button
                variant="outline"
                size="sm"
                aria-label={`${text.unbind} ${path}`}
                onClick={() => run(() => api.call('unbindFolder', { folder: path }))}
              >
                {text.unbind}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Hint>{text.workspacesHint}</Hint>
      {adding && (
        <Form
          onSubmit={() => {
            run(() => api.call('bindFolder', { folder, account }).then(() => setAdding(false)));
          }}
        >
          <SelectField
            label={text.workspace}
            value={workspaces.includes(folder) ? folder : ''}
            options={['', ...workspaces].map((path) => ({ value: path, label: path || text.otherFolder }))}
            onChange={setFolder}
          />
          <TextField label={text.folder} placeholder="~/work" value={folder} onChange={setFolder} />
          <AccountSelect label={text.account} accounts={accounts} value={account} onChange={setAccount} />
          <Row>
            <Button type="submit" variant="primary" size="sm" disabled={!folder || !account || action.busy}>
              {text.bind}
            </Button>
          </Row>
        </Form>
      )}
      <ErrorNotice error={action.error} messages={text.errors} />
    </Card>
  );
}
