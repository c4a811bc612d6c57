import "./style/kit.css";
import "./input/stale-taps.ts";
import "./hub/enter.ts";
import "./hub/tell-time.ts";
import "./input/second-tap.ts";
import { effect } from "@preact/signals";
import { type ComponentType, render } from "preact";
import { Outside } from "../door/outside.tsx";
import { Requests } from "../door/requests.tsx";
import { RunningNote } from "../on-off/on-off.tsx";
import { Notices } from "./controls/notices.tsx";
import { isShut } from "./hub/entry.ts";
import { isHost } from "./hub/host.tsx";
import { language } from "./language.ts";

function Frame({ Page }: { Page: ComponentType }) {
  if (isShut.value) return <Outside />;
  return (
    <>
      <Page />
      {isHost.value && <Requests />}
      {isHost.value && <RunningNote />}
      <Notices />
    </>
  );
}

/** Shows a page. `title` may read signals, such as the page's words. */
export function mount(Page: ComponentType, title?: () => string): void {
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = title ? `${title()} · Knobelbecher` : "Knobelbecher";
  });
  render(<Frame Page={Page} />, document.body.appendChild(document.createElement("div")));
}
