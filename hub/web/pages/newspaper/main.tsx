import { useEffect } from "preact/hooks";
import type { NewspaperView } from "../../../api/chronicle.ts";
import { KeepsakesButton } from "../../books/evening.tsx";
import { PrintButton } from "../../books/parts.tsx";
import { words as booksWords } from "../../books/words.ts";
import { dateOf } from "../../chronicle/format.ts";
import { Sheet } from "../../chronicle/newspaper/sheet.tsx";
import { words } from "../../chronicle/newspaper/words.ts";
import { ChroniclePage } from "../../chronicle/page.tsx";
import { show, span } from "../../chronicle/span.tsx";
import { ClubSign } from "../../identity/club-name.tsx";
import { identity } from "../../identity/identity.ts";
import { useAsked } from "../../kit/asked.ts";
import { addressOf } from "../../kit/hub/address.ts";
import { mount } from "../../kit/mount.tsx";
import { Share, type Shared } from "../../share/share.tsx";
import { fitToPage } from "./fit.ts";

addEventListener("beforeprint", () => document.querySelectorAll<HTMLElement>(".sheet").forEach(fitToPage));

function cardOf({ evening, players }: NewspaperView): Shared {
  const t = words.value;
  const rows = players.map(({ label, gamesLost, halvesLost }) => [label, t.lost(gamesLost ?? 0, halvesLost)] as const);
  return {
    title: t.result,
    subtitle: dateOf(evening.opened, "full"),
    rows,
    note: evening.struck ? booksWords.value.isTrial : t.lostNote,
  };
}

function Paper({ paper }: { paper: NewspaperView }) {
  const photo = paper.photo && addressOf("/photos/:file", { file: paper.photo });
  return (
    <Sheet paper={paper} issue={Number(paper.evening.id)} sign={<ClubSign />} own={identity()?.words} photo={photo} />
  );
}

function Newspaper() {
  const { evening, season } = span.value;
  const { view: paper, refusal } = useAsked("/api/chronicle/newspaper/:id", { id: evening ?? "latest", season });
  useEffect(() => {
    if (paper && !evening && !season) show(`evening=${paper.evening.id}`, "replaceState");
  }, [paper]);
  const actions = paper && (
    <>
      <Share {...cardOf(paper)} picture={<Paper paper={paper} />} />
      <PrintButton />
      <KeepsakesButton evening={paper.evening.id} kept={paper} />
    </>
  );
  return (
    <ChroniclePage refusal={refusal} evening={paper?.evening.id} actions={actions}>
      {paper && <Paper paper={paper} />}
    </ChroniclePage>
  );
}

mount(Newspaper, () => words.value.title);
