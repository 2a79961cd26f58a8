/** What is known of a refused request, and the words for it. It is all sizes and times, and never content. */

/** In bytes of JSON. What the parts leave of the total is the conversation's text. */
export interface Composition {
  readonly total: number;
  readonly instructions: number;
  readonly tools: number;
  readonly reasoning: number;
  readonly images: number;
  readonly imageCount: number;
}

export interface RequestFacts {
  readonly composition: Composition;
  /** The size that was sent, if the body was compressed. */
  readonly gzipBytes: number | undefined;
  /** Since the call began. None of them says when the upload ended. */
  readonly milestones: {
    readonly preparedMs: number;
    readonly connectedMs: number;
    readonly refusedMs: number;
  };
}

const figure = (value: number): string => value.toLocaleString('en');

export function sizeInWords({ composition, gzipBytes }: RequestFacts): string {
  const { total, instructions, tools, reasoning, images, imageCount } = composition;
  const parts = [
    [total - instructions - tools - reasoning - images, 'conversation'],
    [instructions, 'instructions'],
    [tools, 'tool definitions'],
    [reasoning, 'earlier reasoning'],
    [images, imageCount === 1 ? '1 image' : `${imageCount} images`],
  ] as const;
  const listed = parts.filter(([bytes]) => bytes > 0).map(([bytes, name]) => `${figure(bytes)} of ${name}`);
  const sentAs = gzipBytes === undefined ? '' : `; sent as ${figure(gzipBytes)} bytes of gzip`;
  return `a request of ${figure(total)} bytes: ${listed.join(', ')}${sentAs}`;
}

export function timingInWords({ milestones: { preparedMs, connectedMs, refusedMs } }: RequestFacts): string {
  return `prepared at ${figure(preparedMs)} ms, connected at ${figure(connectedMs)} ms and refused at ${figure(refusedMs)} ms`;
}
