import type { Dice } from "../../../../shared/rules/position.ts";
import { resultOf } from "../../../../shared/rules/result.ts";
import type { Rules } from "../../../../shared/rules/switches.ts";
import { OWN_WORDS } from "../../../../shared/words/language.ts";
import { chipCount, resultName } from "../../../../shared/words/results.ts";
import { type IdentityView, MAX_CLUB_NAME_LENGTH, MAX_WORD_LENGTH } from "../../../api/routes/identity.ts";
import { pictureAt, portraitOf, screenVoice } from "../../identity/identity.ts";
import { FileButton } from "../../kit/controls/file-button.tsx";
import { Field } from "../../kit/controls/form.tsx";
import { Sure } from "../../kit/controls/sure.tsx";
import { post } from "../../kit/hub/request.ts";
import { squareOf } from "../../kit/pictures.ts";
import { readable } from "../../settings/readable.ts";
import { words } from "../../settings/words.ts";

/** Without a `name` it is the crest. */
function Picture({ name, label, address }: { name?: string; label: string; address: string | undefined }) {
  const t = words.value;
  const put = (png: string | null) => post("/api/identity/picture", { name, png });
  async function choose(file: File): Promise<void> {
    const png = await readable(file, "picture", (one) => squareOf(one, name !== undefined));
    if (png) await put(png);
  }
  return (
    <li class="row" aria-label={label}>
      {address ? <img class="thumbnail" src={address} alt="" /> : <span class="thumbnail empty" />}
      <b class="grow">{label}</b>
      <FileButton label={t.choosePicture} accept="image/*" onFile={choose} />
      {address && <Sure icon="close" label={t.remove(label)} question={t.pictureGoes} onYes={() => put(null)} />}
    </li>
  );
}

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  most: number;
  onSave(typed: string): Promise<unknown>;
}

function SavedField({ label, value, placeholder, most, onSave }: FieldProps) {
  async function save(field: HTMLInputElement): Promise<void> {
    if (!(await onSave(field.value))) field.value = value;
  }
  return (
    <Field
      key={value}
      label={label}
      defaultValue={value}
      placeholder={placeholder}
      maxLength={most}
      onChange={(event) => save(event.currentTarget)}
    />
  );
}

export function Looks({ club, people }: { club: IdentityView; people: readonly string[] }) {
  const t = words.value;
  return (
    <section class="card stack">
      <h2>{t.club}</h2>
      <SavedField
        label={t.clubName}
        value={club.name ?? ""}
        most={MAX_CLUB_NAME_LENGTH}
        onSave={(name) => post("/api/identity", { name })}
      />
      <ul>
        <Picture label={t.crest} address={pictureAt(club.crest)} />
        {people.map((name) => (
          <Picture key={name} name={name} label={name} address={portraitOf(name)} />
        ))}
      </ul>
      <p class="muted">{t.pictureHelp}</p>
    </section>
  );
}

const EXAMPLES: Readonly<Record<string, Dice>> = {
  schockOut: [1, 1, 1],
  schock: [6, 1, 1],
  general: [4, 4, 4],
  strasse: [5, 4, 3],
  jule: [4, 2, 1],
  honecker: [2, 2, 1],
};

export function OwnWords({ club, rules }: { club: IdentityView; rules: Rules }) {
  const t = words.value;
  const voice = screenVoice({ ...rules, jule421: 1, honecker: "everyThrow", plainBySum: false });
  function usual(key: string): string {
    const dice = EXAMPLES[key];
    if (!dice) return chipCount(voice, key === "chip" ? 1 : 2).slice(2);
    return resultName(voice, resultOf(voice.rules, dice, true)).replace(/ \d+$/, "");
  }
  return (
    <section class="card stack">
      <h2>{t.ownWords}</h2>
      <div class="own-words">
        {OWN_WORDS.map((key) => (
          <SavedField
            key={key}
            label={t.wordFor[key]}
            value={club.words[key] ?? ""}
            placeholder={usual(key)}
            most={MAX_WORD_LENGTH}
            onSave={(word) => post("/api/identity/words", { [key]: word })}
          />
        ))}
      </div>
    </section>
  );
}
