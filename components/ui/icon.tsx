import { clsx } from "clsx";
import * as lucide from "lucide";
import { createElement } from "react";

// Lucide's shapes and not its components, so that an icon on a server's page is plain HTML.
const SHAPES = {
  search: lucide.Search,
  inbox: lucide.Bell,
  plus: lucide.Plus,
  close: lucide.X,
  check: lucide.Check,
  left: lucide.ChevronLeft,
  right: lucide.ChevronRight,
  up: lucide.ChevronUp,
  down: lucide.ChevronDown,
  minus: lucide.Minus,
  more: lucide.Ellipsis,
  box: lucide.SquareDashed,
  columns: lucide.Columns2,
  comment: lucide.MessageSquare,
  question: lucide.MessageCircleQuestionMark,
  book: lucide.BookOpen,
  edit: lucide.Pencil,
  file: lucide.FileText,
  attach: lucide.Paperclip,
  download: lucide.Download,
  calendar: lucide.Calendar,
  screen: lucide.Presentation,
  recording: lucide.CirclePlay,
  slides: lucide.GalleryThumbnails,
  image: lucide.Image,
  home: lucide.House,
  archive: lucide.Archive,
  menu: lucide.Menu,
} satisfies Record<string, lucide.IconNode>;

export type IconName = keyof typeof SHAPES;

/** For a shape that only one screen uses, which the others should not load. */
export function Shape({ of, className }: { of: lucide.IconNode; className?: string }) {
  return createElement(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true, className: clsx("icon", className) },
    ...of.map(([tag, attributes]) => createElement(tag, attributes)),
  );
}

export const Icon = ({ name, className }: { name: IconName; className?: string }) => (
  <Shape of={SHAPES[name]} className={className} />
);
