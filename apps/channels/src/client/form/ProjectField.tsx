/** The folder that a binding works in: one of DSH's workspaces, or a typed path. */
import { useEffect, useState, type ReactNode } from 'react';
import { SelectField, TextField } from '@dsh-tack/ui';
import { formWords } from './words.ts';

interface ProjectFieldProps {
  readonly folder: string | undefined;
  /** Absent until the host has answered. */
  readonly offered: readonly string[] | undefined;
  readonly onChange: (folder: string) => void;
}

const OTHER = '';

export function ProjectField({ folder, offered = [], onChange }: ProjectFieldProps): ReactNode {
  const text = formWords.use();
  const [hasChosenOther, setChosenOther] = useState(false);
  const isTyped = hasChosenOther || folder === undefined || !offered.includes(folder);

  const suggestion = folder === undefined && !hasChosenOther ? offered[0] : undefined;
  useEffect(() => {
    if (suggestion !== undefined) onChange(suggestion);
  }, [suggestion, onChange]);

  const choose = (choice: string): void => {
    setChosenOther(choice === OTHER);
    if (choice !== OTHER) onChange(choice);
  };
  const type = (typed: string): void => {
    setChosenOther(true);
    onChange(typed);
  };

  return (
    <>
      <SelectField
        label={text.project}
        value={isTyped ? OTHER : folder}
        options={[
          ...offered.map((value) => ({ value, label: value })),
          { value: OTHER, label: text.otherFolder },
        ]}
        onChange={choose}
      />
      {isTyped && <TextField {...text.folder} value={folder ?? ''} onChange={type} />}
    </>
  );
}
