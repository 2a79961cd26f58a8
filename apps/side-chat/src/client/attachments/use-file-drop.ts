/** Takes files that are dropped on the panel. Main listens on the whole document, so it must not hear of them. */
import { useEffect, useRef, useState, type RefObject } from 'react';

const EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const;

/** The `zone` is any element in the panel. */
export function useFileDrop(onFiles: (files: File[]) => void): {
  zone: RefObject<HTMLDivElement>;
  dropping: boolean;
} {
  const zone = useRef<HTMLDivElement>(null);
  const [dropping, setDropping] = useState(false);

  useEffect(() => {
    const panel = zone.current?.closest('aside') ?? zone.current;
    if (!panel) return undefined;

    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      event.dataTransfer.dropEffect = 'copy';
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
      const left = event.type === 'dragleave' && !panel.contains(event.relatedTarget as Node | null);
      setDropping(event.type !== 'drop' && !left);
    };
    for (const type of EVENTS) panel.addEventListener(type, onDrag);
    return () => {
      for (const type of EVENTS) panel.removeEventListener(type, onDrag);
    };
  }, [onFiles]);

  return { zone, dropping };
}
