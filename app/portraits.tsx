import { listPortraits } from "@/lib/server/people/portraits";
import { load } from "@/lib/web/page";

/** One rule for each person who has a picture, so that no list of people has to carry them. */
export async function Portraits() {
  const { items } = await load(listPortraits, {});
  const rules = items.map(
    ({ personId, url }) => `[data-person="${personId}"]{background-image:url(${url});color:transparent}`,
  );
  return rules.length > 0 && <style>{rules.join("")}</style>;
}
