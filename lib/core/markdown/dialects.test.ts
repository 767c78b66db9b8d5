// What notes bring along from LaTeX, GitHub, Obsidian and HackMD.
import rehypeParse from "rehype-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { markdownFromHtml } from "./from-html";
import { renderMarkdown } from "./render";

const html = async (source) => (await renderMarkdown(source, "n")).html;
const compact = async (source) => (await html(source)).replace(/\n/g, "");
const texOf = (rendered) =>
  [...rendered.matchAll(/x-tex">(.*?)<\/annotation>/gs)].map(([, tex]) => tex.trim());
const tagsOf = (rendered) =>
  [
    ...texOf(rendered)
      .join()
      .matchAll(/\\tag\{(.*?)\}/g),
  ].map(([, tag]) => tag);

describe("a dollar before a digit", () => {
  test.each([
    ["90.1$\\pm$0.3", ["\\pm"]],
    ["90.1 $\\pm$ 0.3 and 1$ \\pm $2", ["\\pm", "\\pm"]],
    ["3$\\times$3 卷积，共$L$12层", ["\\times", "L"]],
    ["$10^{-3}$5 and $<$0.05", ["10^{-3}", "&lt;"]],
    ["$20, now $35; US$5-$10; $1/$2; $20+$5; $HOME/$1", []],
    ["20$ or 30$5", []],
    ["现在$35。损失：$L_2$，其中90.1$\\pm$0.3", ["L_2", "\\pm"]],
    ["$35 per run ($n$ runs), $20 for 3$\\times$3", ["n", "\\times"]],
    ["the $2$nd, the $2n$th and $10 \\log n$s", ["2", "2n", "10 \\log n"]],
    ["价格从$20涨到$35，再到$40。", []],
  ])("%j", async (source, expected) => expect(texOf(await html(source))).toEqual(expected));
});

describe("a bar in a table", () => {
  const cellsOf = async (row, header = "| a | b |") =>
    (await html(`${header}\n|---|---|\n${row}`))
      .split(/<t[dh]>/)
      .slice(1)
      .map((cell) => texOf(cell)[0] ?? cell.split("</t")[0]);

  test.each([
    ["| $p(y|x)$ | 0.9 |", ["p(y|x)", "0.9"]],
    ["$|x|$|$$D(p||q)$$", ["|x|", "D(p||q)"]],
    ["| \\(a|b\\) | $p(y\\|x)$ |", ["a|b", "p(y|x)"]],
    ["| $\\|x\\|$ | `a\\|b` |", ["\\|x\\|", "<code>a|b</code>"]],
    ["| $p(y|x)$ |", ["p(y|x)", ""]],
    ["|$5|$6|", ["$5", "$6"]],
    ["|cost ($)|price ($)|", ["cost ($)", "price ($)"]],
  ])("%j", async (row, expected) => expect((await cellsOf(row)).slice(2)).toEqual(expected));

  test("in the header too", async () =>
    expect(await cellsOf("| 1 | 2 |", "| $p(y|x)$ | b |")).toEqual(["p(y|x)", "b", "1", "2"]));

  test("stays as typed in code", async () => {
    const code = "| a |\n|---|\n| $p(y|x)$ ![a](b.png =3x) |";
    expect(await html(`~~~\n${code}\n~~~`)).toContain(code);
  });
});

describe("LaTeX", () => {
  test.each([
    "\\begin{align}\na &= b \\\\\n- c &= d\n\\end{align}",
    "So\n\\begin{equation*}\na_1 * b_1\n\\end{equation*}\nholds",
    "\\begin{equation} x \\end{equation}",
    "so \\begin{pmatrix} a \\\\ b \\end{pmatrix} holds",
    "$\\begin{align} x \\end{align}$",
    "\\begin{multline}\na \\\\ b\n\\end{multline}",
    "\\begin{eqnarray}\na &=& b\n\\end{eqnarray}",
    "\\begin{alignat}{2}\na &= b\n\\end{alignat}",
    "$$\n\\begin{aligned} a \\label{x} \\\\ b \\end{aligned}\n$$",
  ])("%j is one formula, set apart", async (source) => {
    const rendered = await html(source);
    expect(rendered.match(/class="math[^"]*"/g)).toEqual(['class="math-display"']);
  });

  test("equations are numbered in order, and a reference links to its equation, even from above", async () => {
    const rendered = await html(String.raw`See \eqref{eq:c_1}, $\eqref{a}$, \ref{own} and \eqref{lost}.

$$x \label{a}$$

\begin{align}
a &= \begin{cases} 1 \\ 2 \end{cases} \\
b \nonumber \\
c \label{eq:c_1} \\
\end{align}

$$y \tag{7a} \label{own}$$ $$z \text{ by } \eqref{a}$$`);
    expect(tagsOf(rendered)).toEqual(["1", "2", "3", "7a"]);
    expect(rendered).toContain(
      'See <a href="#n-equation-2">(3)</a>, <a href="#n-equation-1">(1)</a>, <a href="#n-equation-3">7a</a> and \\eqref{lost}.',
    );
    expect(rendered.match(/id="[^"]*"/g)).toEqual([1, 2, 3].map((count) => `id="n-equation-${count}"`));
    expect(rendered).not.toContain("math-error");
  });

  test.each([
    ["$\\mathbbm{1}[x]$ and $\\mathds{R}$", "double-struck"],
    ["$\\ce{H2O}$", ">H<"],
    ["$\\DeclareMathOperator*{\\amax}{best}$ $\\amax_x$", ">best<"],
    ["\\DeclareMathOperator{\\Tr}{Trace}\n\\newcommand{\\R}[1]{\\text{real#1}}\n\n$\\Tr \\R{s}$", ">reals<"],
  ])("%j is typeset", async (source, expected) => {
    const rendered = await html(source);
    expect(rendered).toContain(expected);
    expect(rendered).not.toContain("math-error");
  });

  test.each(["\\mathbbm{1}", "\\mathrel{a\\quad b}", "\\mathop{a\\kern1em b}"])(
    "a browser finds the text after %j outside the formula",
    async (tex) => {
      const rendered = await html(`$${tex}$\n\nAfter`);
      const page = unified().use(rehypeParse, { fragment: true }).parse(rendered);
      expect(page.children.at(-1)).toMatchObject({ tagName: "p", children: [{ value: "After" }] });
    },
  );

  test("a short text that macros make huge is refused", async () => {
    const source = `$\\def\\m{${"x_i^2+".repeat(300)}}$ ${"$\\m$ ".repeat(1500)}`;
    await expect(html(source)).rejects.toMatchObject({ code: "too_large", key: "errors.markdownTooLong" });
  });
});

test.each([
  ["> [!NOTE]\n> Mind **this**", '<div class="callout"><p>Mind <strong>this</strong></p></div>'],
  [
    "> [!warning] 注意\n> a\n>\n> b",
    '<div class="callout callout-warning"><p><strong>注意</strong></p><p>a</p><p>b</p></div>',
  ],
  ["a\n:::info\n- b\n:::\nc", '<p>a</p><div class="callout"><ul><li>b</li></ul></div><p>c</p>'],
  [
    ":::spoiler Proof\nb\n:::",
    '<details class="callout"><summary><strong>Proof</strong></summary><p>b</p></details>',
  ],
  [":::\n\n::a", "<p>:::</p><p>::a</p>"],
  ["==key== 和==**重点**==。", "<p><mark>key</mark> 和<mark><strong>重点</strong></mark>。</p>"],
  ["a == b == c, x==1 and y==2, ===, ==open", "<p>a == b == c, x==1 and y==2, ===, ==open</p>"],
  ["![fig](a.png =300x)", '<p><img src="a.png" alt="fig" width="300" loading="lazy"></p>'],
  [":+1: :tada: 10:100:1 :constructor: `:+1:`", "<p>👍 🎉 10:100:1 :constructor: <code>:+1:</code></p>"],
  ["---\ntitle: A\ntags:\n  - b\n---\nText", "<p>Text</p>"],
  ["---\nNote: not\nfront matter\n\n---", "<hr><p>Note: not<br>front matter</p><hr>"],
  ["```mermaid\ngraph TD\n```", '<pre tabindex="0"><code class="language-mermaid">graph TD</code></pre>'],
])("%j", async (source, expected) => expect(await compact(source)).toBe(expected));

test("[TOC] lists the headings", async () => {
  const [contents] = (await compact("[TOC]\n# One\n## [Two](https://example.org)")).split("<h1");
  expect(contents.match(/<a.*?<\/a>/g)).toEqual(['<a href="#n-one">One</a>', '<a href="#n-two">Two</a>']);
});

test("callouts nest no deeper than other blocks", () =>
  expect(html(":::info\n".repeat(5000))).rejects.toMatchObject({ key: "errors.markdownTooDeep" }));

describe("pasted rich text", () => {
  test.each([
    [
      "<p><b>Loss</b> $L_i = a*b_{[1]}$ of *x*, $5 and $6</p>",
      "**Loss** $L_i = a*b_{[1]}$ of \\*x\\*, $5 and $6",
    ],
    ["<p>$$</p><p>x_1 \\\\ y_2</p><p>$$</p>", "$$\n\nx_1 \\\\ y_2\n\n$$"],
    ["<ul><li>\\(a_1\\)</li></ul>", "- \\(a_1\\)"],
    [
      "<table><tr><td>Model</td><td>F1</td></tr><tr><td>BERT</td><td>90</td></tr></table>",
      "| Model | F1 |\n| ----- | -- |\n| BERT  | 90 |",
    ],
  ])("%j", (pasted, expected) => expect(markdownFromHtml(pasted)).toBe(expected));
});
