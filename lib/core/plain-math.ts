// A formula in a one-line excerpt, where it cannot be typeset: `$\frac{\alpha}{2}$` reads as α/2.

/** As in a note, `$20, now $35` is prices and `\[1\]` a reference mark. A very long formula stays as typed. */
export const FORMULA =
  /\$\$([^$]{1,400})\$\$|\$(?!\s)([^$\n]{1,400})(?<!\s)\$(?!\d)|\\(?:\(|\[(?![\d, -]+\\\]))((?:(?!\\[()[\]])[^]){1,400})\\[)\]]/g;

export const SYMBOLS = new Map(
  `alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ kappa:κ lambda:λ mu:μ nu:ν xi:ξ
  pi:π rho:ρ sigma:σ tau:τ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Pi:Π Sigma:Σ
  Phi:Φ Psi:Ψ Omega:Ω ell:ℓ sum:∑ prod:∏ int:∫ sqrt:√ partial:∂ nabla:∇ infty:∞ top:⊤ cdot:· times:× odot:⊙
  pm:± le:≤ leq:≤ ge:≥ geq:≥ ne:≠ neq:≠ approx:≈ sim:∼ propto:∝ in:∈ mid:| to:→ rightarrow:→ leftarrow:←
  dots:… ldots:… cdots:… langle:⟨ rangle:⟩ lVert:‖ rVert:‖ |:‖ {:{ }:} %:% _:_ indicatorOne:𝟙`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const STYLE =
  /\\(?:(?:begin|end|tag)\{[\w*]+\}|(?:math[a-z]+|text[a-z]*|operatorname|boldsymbol|left|right|[bB]igg?[lr]?|q?quad)(?![a-z]))/g;
const GROUP = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const FRACTION = new RegExp(String.raw`\\[dt]?frac${GROUP}${GROUP}`, "g");
const ARGUMENT = new RegExp(String.raw`([_^]|\\(?:sqrt|hat|bar|tilde|vec))${GROUP}`, "g");

const bracketed = (tex: string) => (/^(\\[a-z]+|[\w.]+)$/i.test(tex) ? `{${tex}}` : `(${tex})`);

const readable = (tex: string) =>
  tex
    .replace(STYLE, "")
    .replace(FRACTION, (_, above, below) => `${bracketed(above)}/${bracketed(below)}`)
    .replace(ARGUMENT, (_, mark, argument) => mark + bracketed(argument))
    .replace(/\\([a-z]+|[^])|[{}&]/gi, (_, name = "") =>
      name ? (SYMBOLS.get(name) ?? (/^[a-z]/i.test(name) ? ` ${name} ` : " ")) : "",
    )
    .replace(/\s+/g, " ")
    .trim();

export const withPlainMath = (text: string) =>
  text.replace(FORMULA, (_, block, inline, inBrackets) => readable(block ?? inline ?? inBrackets));

const SCRIPTS: Record<string, [plain: string, shifted: string]> = {
  "^": ["0123456789+-ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ"],
  _: ["0123456789+-aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"],
};

function raiseOrLower(whole: string, mark: string, group: string | undefined, single: string) {
  const [plain = "", shifted = ""] = SCRIPTS[mark] ?? [];
  const characters = [...(group ?? single)].map((character) => shifted[plain.indexOf(character)]);
  return characters.every(Boolean) ? `{${characters.join("")}}` : whole;
}

/** A title as it reads, with what Unicode has of its superscripts and subscripts. */
export const showMath = <Title extends string | null | undefined>(title: Title) =>
  title?.replace(FORMULA, (_, block, inline, inBrackets) =>
    readable((block ?? inline ?? inBrackets).replace(/([_^])(?:\{([^{}]+)\}|([\w+-]))/g, raiseOrLower)),
  ) ?? title;
