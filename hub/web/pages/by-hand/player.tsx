import { FOLLOWING, type HandPlayer, MAX_COUNT } from "../../../api/by-hand.ts";
import type { PriceList } from "../../../api/club.ts";
import { OFFENCES } from "../../../api/table.ts";
import { ITEM_NAMES } from "../../../domain/club-words.ts";
import { IconButton } from "../../kit/controls/icon.tsx";
import { language } from "../../kit/language.ts";
import { words } from "./words.ts";

/** The games that someone `missed` stay the same while the others' losses are still being typed. */
export type Counts = Omit<HandPlayer, "games"> & { readonly missed: number };

interface Count {
  readonly label: string;
  readonly value: number;
  readonly most?: number;
  set(value: number): void;
}

function Stepper({ label, value, most = MAX_COUNT, set }: Count) {
  const t = words.value;
  return (
    <span class="row stepper">
      <IconButton
        icon="minus"
        data-repeats
        label={t.less(label)}
        disabled={value === 0}
        onClick={() => set(value - 1)}
      />
      <output aria-label={label}>{value}</output>
      <IconButton
        icon="plus"
        data-repeats
        label={t.plus(label)}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      />
    </span>
  );
}

interface Props {
  player: Counts;
  list: PriceList;
  /** Of the whole evening. */
  games: number;
  onChange(player: Counts): void;
}

/** Only what costs something in this club is asked for. */
function countsOf({ player, list: { prices, fines }, games, onChange }: Props): Count[] {
  const t = words.value;
  const { offences, own } = player;
  const count = (label: string, value: number | undefined, change: (to: number) => Partial<Counts>): Count => ({
    label,
    value: value ?? 0,
    set: (to) => onChange({ ...player, ...change(to) }),
  });
  const halvesCost = prices.half > 0 || player.halves > 0 || fines.some(({ trigger }) => trigger === "half");
  return [
    ...(halvesCost ? [count(t.halves, player.halves, (halves) => ({ halves }))] : []),
    ...OFFENCES.filter((offence) => prices[offence] > 0 || offences[offence]).map((offence) =>
      count(ITEM_NAMES[language.value][offence], offences[offence], (to) => ({
        offences: { ...offences, [offence]: to },
      })),
    ),
    ...fines
      .filter(({ trigger }) => !FOLLOWING.includes(trigger))
      .map(({ id, name }) => count(name, own[id], (to) => ({ own: { ...own, [id]: to } }))),
    count(t.rounds, player.rounds, (rounds) => ({ rounds })),
    { ...count(t.missed, player.missed, (missed) => ({ missed })), most: games - player.lost },
  ];
}

export function Player(props: Props) {
  const t = words.value;
  const { player, onChange } = props;
  const counts = countsOf(props);
  const counted = counts.filter(({ value }) => value > 0).map(({ label, value }) => `${value}×\u00a0${label}`);
  return (
    <li>
      <div class="row">
        <strong class="grow">{player.name}</strong>
        <Stepper
          label={`${player.name}, ${t.lost}`}
          value={player.lost}
          set={(lost) => onChange({ ...player, lost })}
        />
      </div>
      <details>
        <summary class="muted">{counted.join(", ") || t.more}</summary>
        {counts.map((count, at) => (
          <div key={at} class="row">
            <span class="grow">{count.label}</span>
            <Stepper {...count} label={`${player.name}, ${count.label}`} />
          </div>
        ))}
      </details>
    </li>
  );
}
