import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.92;
/** Below this share of its size, a text would rather break inside a word. */
const WHOLE_WORDS = 0.45;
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
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    const refit = () => shrink(box);
    const [size, content] = [new ResizeObserver(refit), new MutationObserver(refit)];
    size.observe(box);
    content.observe(box, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      size.disconnect();
      content.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <div class={`fit ${name}`} ref={ref}>
      <div>{children}</div>
    </div>
  );
}
