/** The part of libheif-js that we use. The package declares only its C functions. */
declare module 'libheif-js/libheif-wasm/libheif-bundle.mjs' {
  interface Canvas {
    readonly data: Uint8Array;
  }

  interface HeifImage {
    get_width(): number;
    get_height(): number;
    is_primary(): boolean;
    /** Fills the canvas with RGBA, turned and mirrored as the file says. Gives null if it cannot. */
    display(canvas: Canvas, done: (filled: Canvas | null) => void): void;
  }

  export default function load(): {
    readonly HeifDecoder: new () => { decode(file: Uint8Array): HeifImage[] };
  };
}
