// Callouts as GitHub and Obsidian write them (> [!NOTE]), and as HackMD does (:::info … :::).
import type { Blockquote, Node, Parents, PhrasingContent, Root, RootContent } from "mdast";
import type { Extension as TreeExtension } from "mdast-util-from-markdown";
import type { Construct, State } from "micromark-util-types";
import type { Processor } from "unified";
import { visit } from "unist-util-visit";
import { refuseDeepTree } from "./limits";

interface Fence extends Node {
  type: "calloutFence";
  value: string;
}

declare module "mdast" {
  interface RootContentMap {
    calloutFence: Fence;
  }
}

declare module "micromark-util-types" {
  interface TokenTypeMap {
    calloutFence: "calloutFence";
  }
}

const COLON = 58;
const FENCE = /^:{3,}\s*(?:([a-z]+)(?:\s+(.*))?)?$/i;
const ALERT = /^\[!([a-z]+)\]([+-]?) */i;

export const CALLOUT_CLASSES = ["callout", "callout-tip", "callout-warning", "callout-danger"];

const CLASS_BY_KIND: [RegExp, string][] = [
  [/^(?:tip|hint|success|check|done)$/i, "callout-tip"],
  [/^(?:warning|attention|important|question)$/i, "callout-warning"],
  [/^(?:danger|caution|error|failure|bug)$/i, "callout-danger"],
];

/** A fence is a block of its own, so that it ends the paragraph, list or table above it. */
const fence: Construct = {
  name: "calloutFence",
  tokenize(effects, ok, nok) {
    let line = "";
    const inLine: State = (code) => {
      // Micromark gives line endings and tabs negative codes.
      if (code === null || code < -2) {
        effects.exit("calloutFence");
        return FENCE.test(line.trim()) ? ok(code) : nok(code);
      }
      line += code < 0 ? " " : String.fromCharCode(code);
      effects.consume(code);
      return inLine;
    };
    return (code) => {
      effects.enter("calloutFence");
      return inLine(code);
    };
  },
};

const fenceNode: TreeExtension = {
  exit: {
    calloutFence(token) {
      this.enter({ type: "calloutFence", value: this.sliceSerialize(token).trim() }, token);
      this.exit(token);
    },
  },
};

export function remarkCalloutFences(this: Processor) {
  const data = this.data();
  (data.micromarkExtensions ??= []).push({ flow: { [COLON]: fence } });
  (data.fromMarkdownExtensions ??= []).push(fenceNode);
}

function callout(
  kind: string,
  title: PhrasingContent[],
  body: Blockquote["children"],
  isFolded: boolean,
): Blockquote {
  const className = [
    "callout",
    ...CLASS_BY_KIND.filter(([kinds]) => kinds.test(kind)).map(([, name]) => name),
  ];
  const children = [{ type: "strong" as const, children: title }];
  const heading = { type: "paragraph" as const, children, data: { hName: isFolded ? "summary" : "p" } };
  return {
    type: "blockquote",
    data: { hName: isFolded ? "details" : "div", hProperties: { className } },
    children: title.length ? [heading, ...body] : body,
  };
}

/** One that is never closed runs to the end, as in HackMD. */
function pairFences(parent: Parents) {
  const outermost: RootContent[] = [];
  const open = [outermost];
  for (const node of parent.children) {
    const siblings = open.at(-1) ?? outermost;
    if (node.type !== "calloutFence") {
      siblings.push(node);
      continue;
    }
    const [, kind, title] = FENCE.exec(node.value) ?? [];
    if (kind) {
      const opened = callout(
        kind,
        title ? [{ type: "text", value: title }] : [],
        [],
        /^(?:spoiler|details)$/i.test(kind),
      );
      siblings.push(opened);
      open.push(opened.children);
    } else if (open.length > 1) open.pop();
    else siblings.push({ type: "paragraph", children: [{ type: "text", value: node.value }] });
  }
  parent.children = outermost as never;
}

/** Needs line breaks as nodes, since the first line is the title. */
function readAlert(quote: Blockquote) {
  const [first, ...rest] = quote.children;
  const [lead, ...others] = first?.type === "paragraph" ? first.children : [];
  const [mark, kind, fold] = (lead?.type === "text" && !quote.data && ALERT.exec(lead.value)) || [];
  if (lead?.type !== "text" || !mark || !kind) return;
  const value = lead.value.slice(mark.length);
  const line = value ? [{ ...lead, value }, ...others] : others;
  const found = line.findIndex(({ type }) => type === "break");
  const end = found < 0 ? line.length : found;
  const below = line.slice(end + 1);
  const body = below.length ? [{ type: "paragraph" as const, children: below }, ...rest] : rest;
  Object.assign(quote, callout(kind, line.slice(0, end), body, fold === "-"));
}

export function buildCallouts(tree: Root) {
  visit(tree, (node) => {
    if ("children" in node && node.children.some(({ type }) => type === "calloutFence")) {
      pairFences(node);
      refuseDeepTree(node);
    }
    if (node.type === "blockquote") readAlert(node);
  });
}
