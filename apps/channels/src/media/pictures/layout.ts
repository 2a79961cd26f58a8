/** How a picture is scaled, and cut, to fit the host. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Piece extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Layout {
  readonly scaled: Size;
  /** Of the scaled picture, from the top or the left. */
  readonly pieces: readonly Piece[];
}

/** Longer than any phone's screen. Scaled as one picture, such a screenshot could not be read. */
const LONG_RATIO = 2.5;
/** So that a line of text on a cut is whole in one of the two pieces. */
const OVERLAP = 0.05;

export function layOut({ width, height }: Size, maxSide: number, maxPieces: number): Layout {
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  const overlap = Math.floor(maxSide * OVERLAP);
  const step = maxSide - overlap;
  const maxLength = (long > short * LONG_RATIO ? maxPieces : 1) * step + overlap;
  const scale = Math.min(1, maxSide / short, maxLength / long);
  const length = Math.round(long * scale);
  const breadth = Math.max(1, Math.round(short * scale));

  const count = Math.max(1, Math.ceil((length - overlap) / step));
  const pieceLength = Math.ceil((length - overlap) / count) + overlap;
  const starts = Array.from({ length: count }, (_, index) =>
    Math.min(index * (pieceLength - overlap), length - pieceLength),
  );
  return height >= width
    ? {
        scaled: { width: breadth, height: length },
        pieces: starts.map((top) => ({ left: 0, top, width: breadth, height: pieceLength })),
      }
    : {
        scaled: { width: length, height: breadth },
        pieces: starts.map((left) => ({ left, top: 0, width: pieceLength, height: breadth })),
      };
}
