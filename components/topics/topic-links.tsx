import { paths } from "@/lib/core/paths";

export interface Topic {
  id: string;
  title: string | null;
}

export const TopicLinks = ({ topics }: { topics: Topic[] }) =>
  topics.map(({ id, title }) => (
    <a key={id} href={paths.note(id)} className="chip">
      {title}
    </a>
  ));
