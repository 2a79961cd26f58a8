/** A button under what is selected in main's conversation. */
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../icons.tsx';
import { askAbout, selectedInMain } from './ask-about.ts';
import css from './ask-about.module.css';
import { text } from './text.ts';

interface Offer {
  readonly quote: string;
  readonly x: number;
  readonly y: number;
}

export function AskAboutSelection(): ReactNode {
  const words = text.use();
  const offer = useOffer();
  if (offer === undefined) return null;
  return (
    <button
      type="button"
      className={css.onSelection}
      style={{
        left: `clamp(90px, ${offer.x}px, 100vw - 90px)`,
        top: `clamp(8px, ${offer.y + 8}px, 100dvh - 40px)`,
      }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => askAbout(offer.quote)}
    >
      <Icon name="panel" />
      {words.askAboutSelection}
    </button>
  );
}

function useOffer(): Offer | undefined {
  const [offer, setOffer] = useState<Offer>();

  useEffect(() => {
    const unmounted = new AbortController();
    const options = { signal: unmounted.signal, capture: true, passive: true };
    // While the user is still dragging, the button would be in the way.
    let pressed = false;
    const update = (): void => setOffer(pressed ? undefined : offerNow());
    const release = (): void => {
      pressed = false;
      update();
    };
    document.addEventListener('pointerdown', () => (pressed = true), options);
    document.addEventListener('pointerup', release, options);
    document.addEventListener('pointercancel', release, options);
    document.addEventListener('selectionchange', update, options);
    document.addEventListener('scroll', update, options);
    return () => unmounted.abort();
  }, []);

  return offer;
}

function offerNow(): Offer | undefined {
  const selected = selectedInMain();
  if (selected === undefined) return undefined;
  const { left, width, top, bottom } = selected.range.getClientRects().item(0) ?? new DOMRect();
  const isInSight = bottom > 0 && top < window.innerHeight;
  return isInSight ? { quote: selected.text, x: left + width / 2, y: bottom } : undefined;
}
