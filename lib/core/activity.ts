interface Asked {
  isComment: boolean;
  /** Null if it was anonymous, asked aloud or imported. */
  author: { id: string; name: string } | null;
}

/** A talk's signs of life: how many questions it has, and who has asked or commented under their name. */
export function activityOf(questions: Asked[]) {
  const people = new Map(questions.flatMap(({ author }) => (author ? [[author.id, author] as const] : [])));
  return { questions: questions.filter(({ isComment }) => !isComment).length, people: [...people.values()] };
}

export type Activity = ReturnType<typeof activityOf>;
