import "./style/kit.css";
import "./input/stale-taps.ts";
import "./hub/host-secret.ts";
import "./hub/tell-time.ts";
import "./input/second-tap.ts";
import { effect } from "@preact/signals";
import { type ComponentType, render } from "preact";
import { Notices } from "./controls/notices.tsx";

/** Shows a page. `title` may read signals, such as the page's words. */
export function mount(Page: ComponentType, title?: () => string): void {
  effect(() => {
    document.title = title ? `${title()} · Knobelbecher` : "Knobelbecher";
  });
  render(
    <>
      <Page />
      <Notices />
    </>,
    document.body.appendChild(document.createElement("div")),
  );
}
