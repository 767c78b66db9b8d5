// A short paper, written for the demo. Its figure is computed when it is set.

export const TITLE = "Why Attention Divides by the Root of Its Width";
export const AUTHOR = "The Paperclub Contributors";

export const ABSTRACT =
  "Dot-product attention divides each score by the square root of the width of its keys. The reason is usually given in one sentence. We spell it out, and check it on random vectors. Without the division, attention over sixteen keys narrows to almost a single key as the width grows. With it, the spread of the weights does not depend on the width at all.";

export const CAPTION =
  "Figure 1: Entropy of the weights over sixteen keys, as the mean of 300 random draws. Uniform attention would have four bits.";

export const SECTIONS: [heading: string, ...paragraphs: string[]][] = [
  [
    "1  The question",
    "A query is compared with each key by a dot product, and a softmax turns these scores into weights [1]. Between the two steps stands a constant that is easy to overlook: every score is divided by the square root of the width d. It has no parameters and changes no ranking, so a newcomer may fairly ask what it is for.",
    "The answer is that a softmax cares about the gaps between its inputs, and not only about their order. Doubling every score squares the ratio of any two weights. So whatever sets the typical size of a score also decides how many keys a query can attend to at once.",
  ],
  [
    "2  How large is a score?",
    "Suppose that the components of a query and a key are independent, with mean zero and variance one. Each product of two components then has mean zero and variance one as well. A score is the sum of d such products, and so its variance is d. Its typical size grows as the square root of the width.",
    "At a width of 256, two scores commonly differ by more than twenty, and their weights by a factor of half a billion. Dividing by the root of d brings the variance back to one, whatever the width.",
  ],
  [
    "3  A check on random vectors",
    "We drew one query and sixteen keys from a standard normal distribution, and measured the entropy of the resulting weights. Figure 1 shows the outcome. Unscaled attention loses entropy steadily as the width grows, while scaled attention stays level.",
    "Low entropy matters because of what it does to learning. When one weight is close to one, the others are close to zero, and so is every entry of the softmax's Jacobian. Almost no gradient reaches the queries and keys, and a layer that begins this way is slow to change its mind.",
  ],
  [
    "4  What this does not show",
    "The argument describes the first step of training only. Queries and keys soon stop being independent, and nothing prevents a model from learning large scores. The division sets where training starts and not where it ends. Normalising the inputs of a layer has a similar purpose [2].",
    "The same effect could be had by initialising the projections with smaller weights. The two are not equivalent afterwards, because an optimiser takes steps of a similar size in both, and those steps move the scores by different amounts.",
  ],
  [
    "References",
    "[1] A. Vaswani et al. Attention is all you need. In NeurIPS, 2017.",
    "[2] S. Ioffe and C. Szegedy. Batch normalization: Accelerating deep network training by reducing internal covariate shift. In ICML, 2015.",
  ],
];
