import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.93;
/** Below this share of its size a text would rather break inside a word. */
const WHOLE_WORDS = 0.55;
const SMALLEST = 0.3;

function shrink(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  text.style.overflowWrap = "normal";
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    text.style.fontSize = `${scale}em`;
    if (scale < WHOLE_WORDS) text.style.overflowWrap = "anywhere";
    if (text.offsetHeight <= box.clientHeight + 1 && text.scrollWidth <= text.clientWidth + 1) return;
  }
}

/** A box whose text shrinks until all of it fits, since nobody can scroll a TV. */
export function Fit({ class: name, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (!box.current || box.current.textContent === fitted.current) return;
    fitted.current = box.current.textContent;
    shrink(box.current);
  });
  useEffect(() => {
    const refit = () => box.current && shrink(box.current);
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <div class={`fit ${name}`} ref={box}>
      <div>{children}</div>
    </div>
  );
}
