import { paper, type DemoTalk } from "./talk";

export const ENGLISH_TALKS: DemoTalk[] = [
  {
    paper: paper(
      "Ashish Vaswani, Noam Shazeer, Niki Parmar, Jakob Uszkoreit, Llion Jones, Aidan N. Gomez, Łukasz Kaiser, Illia Polosukhin",
      "Attention Is All You Need",
      "NeurIPS",
      2017,
      "1706.03762",
    ),
    summary: `## The problem

A recurrent network reads one token at a time. Training cannot be spread across a sequence, and a signal between distant words must survive many steps.

## The idea

Drop recurrence. Every position looks at every other and takes a weighted average:

$$
\\operatorname{Attention}(Q, K, V) = \\operatorname{softmax}\\!\\left(\\frac{QK^\\top}{\\sqrt{d_k}}\\right) V
$$

Eight such heads run side by side, and word order is added back as sinusoids.[^1] The core fits in three lines:

\`\`\`python
def attention(q, k, v):
    scores = q @ k.transpose(-2, -1) / math.sqrt(k.size(-1))
    return scores.softmax(dim=-1) @ v
\`\`\`

## Evidence

| Model | Parameters | BLEU, English to German |
| --- | --: | --: |
| Base | 65 M | 27.3 |
| Big | 213 M | 28.4 |

## Limits and doubts

Time and memory grow as $O(n^2)$ in the length of the sequence, which matters little for sentences and a great deal for books.

[^1]: Learned positions did about as well.`,
    questions: [
      {
        body: "Why divide by $\\sqrt{d_k}$ and not by $d_k$?",
        pointer: "Eq. 1",
        answer:
          "A dot product of $d_k$ unit-variance terms has variance $d_k$. Dividing by the root brings it back to one, so the softmax does not saturate.",
      },
      {
        body: "Do the heads really learn different things?",
        comment: "Some clearly do, but later work prunes many of them at little cost.",
      },
    ],
    takeaways: [
      "The gain is parallel training as much as accuracy.",
      "Warm-up is part of the method: without it this model often fails to train.",
    ],
  },
  {
    paper: paper(
      "Diederik P. Kingma, Jimmy Ba",
      "Adam: A Method for Stochastic Optimization",
      "ICLR",
      2015,
      "1412.6980",
    ),
    summary:
      "Adam keeps running averages of the gradient and of its square, and steps by their ratio:\n\n$$\\theta_t = \\theta_{t-1} - \\alpha\\, \\hat m_t / (\\sqrt{\\hat v_t} + \\epsilon)$$\n\nBoth averages start at zero, so the hats correct for that early bias. Rescaling the gradient leaves the step unchanged, which is why one learning rate serves so many layers.",
    questions: [
      {
        body: "Is $L_2$ regularisation still weight decay here?",
        answer: "No. The penalty is divided by $\\sqrt{\\hat v_t}$ too, which is what AdamW fixes.",
      },
    ],
    takeaways: ["Bias correction matters most when $\\beta_2$ is close to 1."],
  },
  {
    paper: paper(
      "Jonathan Frankle, Michael Carbin",
      "The Lottery Ticket Hypothesis: Finding Sparse, Trainable Neural Networks",
      "ICLR",
      2019,
      "1803.03635",
    ),
    summary:
      "Train a network, prune its smallest weights, reset the rest to their **original** initial values, and train again. Repeated, this finds subnetworks a tenth to a fifth of the size that match the full one. With fresh random values, the same mask does worse.",
    questions: [{ body: "Finding the ticket costs several full trainings. What do we gain in practice?" }],
    takeaways: ["Initial values and structure matter together, not separately."],
  },
  {
    paper: paper(
      "Jonathan Ho, Ajay Jain, Pieter Abbeel",
      "Denoising Diffusion Probabilistic Models",
      "NeurIPS",
      2020,
      "2006.11239",
    ),
    summary:
      "Noise is added to an image over a thousand steps, and a network learns to undo one. Any step can be sampled directly, as $x_t = \\sqrt{\\bar\\alpha_t}\\,x_0 + \\sqrt{1-\\bar\\alpha_t}\\,\\epsilon$, so training is plain regression on the noise:\n\n$$\\mathbb{E}\\,\\lVert \\epsilon - \\epsilon_\\theta(x_t, t) \\rVert^2$$",
    questions: [
      {
        body: "Why does dropping the weights of the variational bound give better samples?",
        comment: "It shifts effort away from the nearly clean steps, whose details nobody can see.",
      },
    ],
    takeaways: ["Training is stable and sampling is slow: the opposite of a GAN."],
  },
  {
    paper: paper(
      "Edward J. Hu, Yelong Shen, Phillip Wallis, Zeyuan Allen-Zhu, Yuanzhi Li, Shean Wang, Lu Wang, Weizhu Chen",
      "LoRA: Low-Rank Adaptation of Large Language Models",
      "ICLR",
      2022,
      "2106.09685",
    ),
    summary:
      "Freeze the model and learn each update as a product of two thin matrices, $W + BA$. $B$ starts at zero, so training begins exactly at the pretrained model. Afterwards the product can be folded into $W$, and inference costs nothing extra.",
    questions: [
      {
        body: "How should we choose the rank?",
        answer: "Start at 8. In the paper, adapting more matrices helps more than raising the rank.",
      },
    ],
    takeaways: ["One base model and a small file for each task would suit our shared server."],
  },
  {
    paper: paper(
      "Chiyuan Zhang, Samy Bengio, Moritz Hardt, Benjamin Recht, Oriol Vinyals",
      "Understanding Deep Learning Requires Rethinking Generalization",
      "ICLR",
      2017,
      "1611.03530",
    ),
    summary:
      "Ordinary image classifiers reach zero training error on **randomly shuffled labels**. Their capacity therefore cannot explain why they generalise on real ones, and neither can explicit regularisers, which help but are not needed.",
    questions: [{ body: "If not capacity, then what? Is it something about SGD?" }],
    takeaways: ["Shuffling the labels is a cheap check on any claim about generalisation."],
  },
  {
    paper: paper(
      "Geoffrey Hinton, Oriol Vinyals, Jeff Dean",
      "Distilling the Knowledge in a Neural Network",
      "NeurIPS Deep Learning Workshop",
      2014,
      "1503.02531",
    ),
    summary:
      "A small model learns from a large one's probabilities, softened with a temperature $T$. The wrong answers carry the knowledge: they say which classes resemble which.",
    questions: [
      {
        body: "Why multiply the soft loss by $T^2$?",
        answer: "Its gradients shrink as $1/T^2$, so this keeps the two losses in balance.",
      },
    ],
    takeaways: ["A teacher can label data that has no labels."],
  },
  {
    paper: paper(
      "Sergey Ioffe, Christian Szegedy",
      "Batch Normalization: Accelerating Deep Network Training by Reducing Internal Covariate Shift",
      "ICML",
      2015,
      "1502.03167",
    ),
    summary:
      "Standardise each feature over the mini-batch, then let the network learn a scale and a shift. Much higher learning rates become safe. At test time, running averages stand in for the batch.",
    questions: [
      {
        body: "Is the explanation in the title still believed?",
        answer: "Mostly not. Later experiments point to a smoother loss surface.",
      },
    ],
    takeaways: ["Training and test behave differently, so check the mode before you debug anything else."],
  },
  {
    paper: paper(
      "Diederik P. Kingma, Max Welling",
      "Auto-Encoding Variational Bayes",
      "ICLR",
      2014,
      "1312.6114",
    ),
    summary:
      "An encoder proposes a distribution over latent codes and a decoder rebuilds the input. Writing the sample as $z = \\mu + \\sigma \\odot \\epsilon$ moves the randomness aside, so the lower bound can be trained by backpropagation.",
    questions: [
      {
        body: "Why are the samples blurry?",
        comment: "A Gaussian likelihood rewards the average of all plausible images.",
      },
    ],
    takeaways: ["Reparameterisation is useful far beyond autoencoders."],
  },
  {
    paper: paper(
      "John Schulman, Filip Wolski, Prafulla Dhariwal, Alec Radford, Oleg Klimov",
      "Proximal Policy Optimization Algorithms",
      "arXiv",
      2017,
      "1707.06347",
    ),
    summary:
      "The objective clips the ratio between the new and the old policy to $[1-\\epsilon, 1+\\epsilon]$, so there is nothing to gain from moving far. One batch of experience can then be used for several epochs, with no second-order method.",
    questions: [{ body: "Clipping removes the incentive, but does anything stop the policy from drifting?" }],
    takeaways: ["Report the implementation details: they move results as much as the objective does."],
  },
  {
    paper: paper(
      "Jared Kaplan, Sam McCandlish, Tom Henighan, Tom B. Brown, Benjamin Chess, Rewon Child, Scott Gray, Alec Radford, Jeffrey Wu, Dario Amodei",
      "Scaling Laws for Neural Language Models",
      "arXiv",
      2020,
      "2001.08361",
    ),
    summary:
      "Test loss falls as a power of model size, data and compute, over many orders of magnitude. Depth and width hardly matter once the number of parameters is fixed.",
    questions: [
      {
        body: "Does the advice to favour size over data still hold?",
        answer: "No. With the learning-rate schedule matched to each run, the two should grow about equally.",
      },
    ],
    takeaways: ["Fit the curve on small runs before you book the cluster."],
  },
  {
    paper: paper(
      "Mukund Sundararajan, Ankur Taly, Qiqi Yan",
      "Axiomatic Attribution for Deep Networks",
      "ICML",
      2017,
      "1703.01365",
    ),
    summary:
      "Integrated gradients averages the gradient along the straight path from a baseline to the input. The attributions add up to $F(x) - F(x')$, which also gives a test of whether enough steps were taken.",
    questions: [
      {
        body: "With a black baseline, can a black pixel ever matter?",
        answer: "No, its attribution is zero by construction. Try more than one baseline.",
      },
    ],
    takeaways: ["The baseline is a modelling choice, not a default."],
  },
];
