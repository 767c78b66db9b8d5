import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";

export interface Topic {
  id: string;
  title: string | null;
}

export const TopicLinks = ({ topics }: { topics: Topic[] }) =>
  topics.map(({ id, title }) => (
    <a key={id} href={paths.note(id)} className="chip">
      {showMath(title)}
    </a>
  ));
