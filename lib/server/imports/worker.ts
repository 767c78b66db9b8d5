import { replying } from "@/lib/platform/threads/reply";
import { readSources } from "./sources";

export default replying(readSources);
