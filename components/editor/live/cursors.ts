// The others' cursors, drawn in a layer over the text: anything placed within it can break an input method.
import { EditorSelection } from "@codemirror/state";
import { EditorView, layer, RectangleMarker, type LayerMarker } from "@codemirror/view";
import type { Peer } from "@/lib/core/texts/protocol";

/** Each is dark enough for a white name, and shows on both themes. */
const COLOURS = ["#b4431f", "#2563c9", "#8a3fc0", "#1c7a45", "#b02a72", "#8a6100", "#0b7488"];

const colourOf = (name: string) =>
  COLOURS[[...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % COLOURS.length] ?? "";

class PeerMarker implements LayerMarker {
  constructor(
    private readonly rectangle: RectangleMarker,
    private readonly name: string,
    /** Whether its name goes to the left, to stay in view. */
    private readonly isFlipped = false,
  ) {}

  eq(other: PeerMarker) {
    return (
      this.name === other.name && this.isFlipped === other.isFlipped && this.rectangle.eq(other.rectangle)
    );
  }

  draw() {
    const element = this.rectangle.draw();
    element.dataset.name = this.name;
    element.toggleAttribute("data-flipped", this.isFlipped);
    element.style.setProperty("--peer", colourOf(this.name));
    return element;
  }
}

function markersOf(view: EditorView, { name, anchor, head }: Peer) {
  const { from, to } = view.viewport;
  const carets =
    head < from || head > to ? [] : RectangleMarker.forRange(view, "cm-peer", EditorSelection.cursor(head));
  const selected =
    anchor === head
      ? []
      : RectangleMarker.forRange(view, "cm-peer-selection", EditorSelection.range(anchor, head));
  return [
    ...selected.map((rectangle) => new PeerMarker(rectangle, name)),
    ...carets.map((caret) => new PeerMarker(caret, name, caret.left > view.scrollDOM.clientWidth * 0.6)),
  ];
}

const theme = EditorView.baseTheme({
  ".cm-peers": { pointerEvents: "none" },
  ".cm-peer-selection": { background: "var(--peer)", opacity: 0.18 },
  ".cm-peer": { borderLeft: "2px solid var(--peer)", marginLeft: "-1px" },
  ".cm-peer::after": {
    content: "attr(data-name)",
    position: "absolute",
    bottom: "calc(100% - 2px)",
    left: "-2px",
    padding: "0 0.3em",
    borderRadius: "3px",
    background: "var(--peer)",
    color: "#fff",
    font: "600 0.6875rem/1.2 var(--font-sans)",
    whiteSpace: "nowrap",
  },
  ".cm-peer[data-flipped]::after": { left: "auto", right: 0 },
});

export const cursorLayer = (peersIn: (view: EditorView) => Peer[]) => [
  theme,
  layer({
    above: true,
    class: "cm-peers",
    update: ({ transactions, viewportChanged }) => transactions.length > 0 || viewportChanged,
    markers: (view) => peersIn(view).flatMap((peer) => markersOf(view, peer)),
  }),
];
