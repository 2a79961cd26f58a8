/** What is learned from one file: whose it is and, if that may be the workspace's, its summary. It holds no path. */
import { pack, type PackedSummary } from '../../cache/packed-summary.ts';
import type { Host, Identity } from '../../hosts/host.ts';
import { isInside } from '../../scope/paths.ts';

export interface Transcript extends Omit<Identity, 'cwd'> {
  /** `null` if the file does not say where it ran. */
  readonly inWorkspace: boolean | null;
  readonly summary: PackedSummary | null;
}

export async function transcriptAt(
  path: string,
  host: Host,
  spellings: readonly string[],
): Promise<Transcript> {
  const { id, parentId, cwd, problem } = await host.identify(path, spellings);
  const inWorkspace = cwd === null ? null : spellings.some((folder) => isInside(folder, cwd));
  const transcript = { id, parentId, problem, inWorkspace, summary: null };
  return inWorkspace ? withSummary(transcript, path, host) : transcript;
}

export function withSummary(transcript: Transcript, path: string, host: Host): Transcript {
  if (transcript.problem !== null || transcript.summary !== null) return transcript;
  try {
    return { ...transcript, summary: pack(host.read(path)) };
  } catch {
    return { ...transcript, problem: 'unreadable-file' };
  }
}
