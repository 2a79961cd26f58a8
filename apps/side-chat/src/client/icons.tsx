/** Our own icons, because the host renames its set between versions. */
import type { ReactNode } from 'react';

const PATHS = {
  panel:
    'M4 2.5h8a2.5 2.5 0 0 1 2.5 2.5v6a2.5 2.5 0 0 1-2.5 2.5H4A2.5 2.5 0 0 1 1.5 11V5A2.5 2.5 0 0 1 4 2.5ZM10 2.5v11',
  list: 'M5.5 4h8M5.5 8h8M5.5 12h8M2.5 4h.01M2.5 8h.01M2.5 12h.01',
  grip: 'M6 4h.01M10 4h.01M6 8h.01M10 8h.01M6 12h.01M10 12h.01',
  pencil: 'M2.5 13.5l.7-3L11 2.7a1.6 1.6 0 0 1 2.3 2.3l-7.8 7.8ZM9.8 3.9l2.3 2.3',
  bin: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.7 7v4M9.3 7v4',
  keep: 'M4 2.5h8v11l-4-3-4 3Z',
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  send: 'M8 13V3M3.5 7.5 8 3l4.5 4.5',
  stop: 'M4.5 4.5h7v7h-7Z',
  down: 'M8 3v10M3.5 8.5 8 13l4.5-4.5',
  copy: 'M7 5.5h5A1.5 1.5 0 0 1 13.5 7v5a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 12V7A1.5 1.5 0 0 1 7 5.5ZM2.5 10V5A2.5 2.5 0 0 1 5 2.5h5',
  toMain: 'M13.5 3.5V7A2.5 2.5 0 0 1 11 9.5H2.5M6 6 2.5 9.5 6 13',
  attach: 'M12.5 5.5V10a4 4 0 0 1-8 0V4.7a2.7 2.7 0 0 1 5.4 0V10a1.35 1.35 0 0 1-2.7 0V5.5',
  file: 'M9 2H5a1.5 1.5 0 0 0-1.5 1.5v9A1.5 1.5 0 0 0 5 14h6a1.5 1.5 0 0 0 1.5-1.5v-7ZM9 2v3.5h3.5',
  chevron: 'M6 4l4 4-4 4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill={name === 'stop' ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth="1.4"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
