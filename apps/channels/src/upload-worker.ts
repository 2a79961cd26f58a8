/** The thread that uploads one large file to Photon, and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { openApi } from './platforms/imessage/api.ts';
import { refusalOf, type UploadJob, type UploadResult } from './platforms/imessage/upload-job.ts';

const { url, bearer, fileName, data } = workerData as UploadJob;

const result = await openApi(new URL(url), () => bearer)
  .attachments.upload({ fileName, data })
  .then(({ attachment }) => ({ guid: attachment.guid }), refusalOf);
parentPort?.postMessage(result satisfies UploadResult);
