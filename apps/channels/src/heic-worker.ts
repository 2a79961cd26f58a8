/** The thread that decodes one HEIC file, and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import type { HeicJob, HeicResult } from './media/pictures/heic.ts';

const { default: load } = (await import(import.meta.resolve('#libheif'))) as typeof import('./libheif.ts');
const { HeifDecoder } = load();
const { data, maxPixels } = workerData as HeicJob;

const image = new HeifDecoder().decode(data).find((each) => each.is_primary());
if (image === undefined) throw new Error('The file holds no picture.');
const size = { width: image.get_width(), height: image.get_height() };

if (size.width * size.height > maxPixels) {
  parentPort?.postMessage(size satisfies HeicResult);
} else {
  const rgba = new Uint8Array(size.width * size.height * 4);
  image.display({ data: rgba }, (filled) => {
    if (filled === null) throw new Error('The picture cannot be decoded.');
    parentPort?.postMessage({ ...size, rgba } satisfies HeicResult, [rgba.buffer]);
  });
}
