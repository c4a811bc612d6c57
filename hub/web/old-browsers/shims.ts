// What a Chromium from 76 to 98 lacks, and the build cannot spell out. Newer browsers never load it.

import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.at-alternative.js";
import "core-js/modules/es.string.replace-all.js";
import { spaceFlexItems } from "./flex-gaps.ts";
import { makeChoices } from "./min-max.ts";

/** Gaps in a flex box came with 84, and cannot be asked for. This came with 87. */
const hasFlexGaps = CSS.supports("inset", "0");

let due = false;

function soon(): void {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    makeChoices();
    if (!hasFlexGaps) spaceFlexItems();
    // Its own changes are no reason to run again.
    changes.takeRecords();
  });
}

const changes = new MutationObserver(soon);
changes.observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributes: true });
addEventListener("resize", soon);
document.fonts.addEventListener("loadingdone", soon);
