import { clsx } from "clsx";

// Strokes on a 20-unit grid. Drawn here so that an icon is plain HTML and costs no script.
const SHAPES = {
  search: "M9 15A6 6 0 1 0 9 3a6 6 0 0 0 0 12Zm4.5-1.5L17 17",
  inbox: "M4 14h12l-1.5-2.5V8a4.5 4.5 0 0 0-9 0v3.5L4 14Zm4.5 3h3",
  settings: "M3 6h7m4 0h3M3 14h3m4 0h7M12 8a2 2 0 1 0 0-4 2 2 0 0 0 0 4Zm-4 8a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z",
  plus: "M10 4v12M4 10h12",
  close: "m5 5 10 10M15 5 5 15",
  check: "m4 10.5 4 4L16 6",
  left: "m12 4-6 6 6 6",
  right: "m8 4 6 6-6 6",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  minus: "M4 10h12",
  more: "M4.5 10h.5m4.75 0h.5M15 10h.5",
  box: "M3 6V4h2m3 0h4m3 0h2v2m0 3v2m0 3v2h-2m-3 0H8m-3 0H3v-2m0-3V9",
  columns: "M3 4h14v12H3V4Zm7 0v12",
  comment: "M3 4h14v10H9l-3.5 3v-3H3V4Z",
  question: "M7 7.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.4m0 3v.5",
  book: "M10 5.5C8.5 4.3 6 4 3 4v11c3 0 5.5.3 7 1.5m0-11C11.5 4.3 14 4 17 4v11c-3 0-5.5.3-7 1.5m0-11v11",
  edit: "m4 16 .7-3.3L13.4 4 16 6.6l-8.7 8.7L4 16Z",
  file: "M11 3H5v14h10V7l-4-4Zm0 0v4h4",
  calendar: "M4 5h12v12H4V5Zm0 4h12M7 3v3m6-3v3",
  screen: "M3 4h14v10H3V4Zm7 10v3m-3 0h6",
  image: "M3 4h14v12H3V4Zm0 9 4-4 5 5m-1.5-1.5L13 10l4 4",
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name, className }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 20 20" aria-hidden className={clsx("icon", className)}>
      <path d={SHAPES[name]} />
    </svg>
  );
}
