import { serving } from "../threads/reply";
import { TEXT_JOBS } from "./jobs";

export default serving(TEXT_JOBS);
