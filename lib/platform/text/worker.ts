import { replying } from "../threads/reply";
import { runTextJob } from "./jobs";

export default replying(runTextJob);
