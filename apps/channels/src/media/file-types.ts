/** What a file is, by its bytes. */

export interface FileType {
  readonly mime: string;
  readonly ext: string;
}

/** Nothing for text, and for a file too damaged to tell. */
export async function typeOf(data: Uint8Array): Promise<FileType | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  return fileTypeFromBuffer(data).catch(() => undefined);
}
