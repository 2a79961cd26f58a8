/** A QR code, black on white in every theme, with the empty margin that scanners need. */
import { useEffect, useRef, type ReactNode } from 'react';
import css from './setup.module.css';

const QUIET_ZONE = 4;
const PIXELS_A_MODULE = 5;

/** Each of `rows` has `1` for a dark module. */
export function QrCode({ rows, label }: { rows: readonly string[]; label: string }): ReactNode {
  const picture = useRef<SVGSVGElement>(null);
  useEffect(() => {
    picture.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1/g), ({ index: x }) => `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`),
  );
  return (
    <svg
      ref={picture}
      className={css.qr}
      role="img"
      aria-label={label}
      width={side * PIXELS_A_MODULE}
      viewBox={`0 0 ${side} ${side}`}
      shapeRendering="crispEdges"
    >
      <rect width={side} height={side} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
