const STROKES = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  phone: "M8 3h8l1 1v16l-1 1H8l-1-1V4zM12 17.5v.1",
  keypad: "M5 4h14v16H5zM9 9v.1M15 9v.1M9 15v.1M15 15v.1",
  crown: "M5 19h14l2-11-5.5 4L12 5l-3.5 7L3 8z",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
} as const;

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  "data-repeats"?: boolean;
  onClick(): unknown;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" {...rest} class="quiet icon-button" aria-label={label} title={label}>
      <Icon name={icon} />
    </button>
  );
}
